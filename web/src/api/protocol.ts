// Generated from cribbage.server.protocol by `npm run types`. Do not edit.

export type Level = "easy" | "medium" | "hard" | "master";

/**
 * Each type that is sent whole, over the socket or HTTP.
 */
export interface Protocol {
  client:
    | Ping
    | NewGame
    | AbandonGame
    | Act
    | JoinLobby
    | LeaveLobby
    | AboutGuest
    | MuteOrBlock
    | MakeInvite
    | AnswerInvite
    | StopWaiting
    | UseInvite
    | AboutMatch
    | Say;
  server:
    | Pong
    | Welcome
    | Done
    | Problem
    | GuestChanged
    | Snapshot
    | Update
    | HintGiven
    | Remark
    | LobbyList
    | Standing
    | Invite
    | InviteOpened
    | Notice
    | Match
    | LeftMatch
    | Said;
  guest_change: GuestChange;
  score_sheet: ScoreSheet;
  statistics: Statistics;
  learning: Learning;
  device_game: DeviceGame;
  received: Received;
}
export interface Ping {
  id?: string | null;
  type: "ping";
}
/**
 * Start against Quincy. A game under way is abandoned only if `replacing` names it.
 */
export interface NewGame {
  id?: string | null;
  type: "new_game";
  replacing: string | null;
}
/**
 * End a game against Quincy without starting another.
 */
export interface AbandonGame {
  id?: string | null;
  type: "abandon";
  game: string;
}
export interface Act {
  id?: string | null;
  type: "act";
  game: string;
  after: number;
  action: Cut | Discard | Play | Go | Claim | Next | Undo | Hint;
}
/**
 * Either cut. A seat's first cut for deal adds `value` to the shuffle.
 */
export interface Cut {
  value: string;
  kind: "cut";
}
export interface Discard {
  cards: string[];
  kind: "discard";
}
export interface Play {
  card: string;
  kind: "play";
}
export interface Go {
  kind: "go";
}
export interface Claim {
  points: number;
  kind: "claim";
}
/**
 * Move on from the count that this seat is reading.
 */
export interface Next {
  kind: "next";
}
export interface Undo {
  kind: "undo";
}
/**
 * Notes that the decision now due was hinted.
 */
export interface Hint {
  kind: "hint";
}
/**
 * Send it again to change `search`, and after every reconnect.
 */
export interface JoinLobby {
  id?: string | null;
  type: "join_lobby";
  search: string;
}
export interface LeaveLobby {
  id?: string | null;
  type: "leave_lobby";
}
export interface AboutGuest {
  id?: string | null;
  type: "challenge" | "withdraw" | "accept" | "decline";
  guest: string;
}
export interface MuteOrBlock {
  id?: string | null;
  type: "mute" | "block";
  guest: string;
  on: boolean;
}
export interface MakeInvite {
  id?: string | null;
  type: "make_invite";
  ask?: boolean;
}
/**
 * To a friend who has opened your invitation.
 */
export interface AnswerInvite {
  id?: string | null;
  type: "answer_invite";
  guest: string;
  accept: boolean;
}
/**
 * For the friend whose invitation you used.
 */
export interface StopWaiting {
  id?: string | null;
  type: "stop_waiting";
}
/**
 * Joins the lobby, and takes the seat as soon as the friend is there and free.
 */
export interface UseInvite {
  id?: string | null;
  type: "use_invite";
  code: string;
}
/**
 * `leave` frees the player. It forfeits a game that has begun, and voids one that has not.
 */
export interface AboutMatch {
  id?: string | null;
  type: "leave" | "rematch";
  game: string;
}
export interface Say {
  id?: string | null;
  type: "say";
  game: string;
  phrase:
    | "hello"
    | "good_luck"
    | "nice_hand"
    | "well_played"
    | "ouch"
    | "one_moment"
    | "thanks"
    | "good_game";
}
export interface Pong {
  type: "pong";
}
/**
 * The first message. A snapshot follows for each game named here.
 */
export interface Welcome {
  type: "welcome";
  protocol: number;
  guest: Guest;
  /**
   * The latest game against Quincy, which may be over.
   */
  quincy_game: string | null;
  /**
   * The online game that this guest has not yet left.
   */
  match: string | null;
}
export interface Guest {
  id: string;
  name: string;
  /**
   * Whether they chose the name themselves.
   */
  named: boolean;
  settings: Settings;
  muted: Person[];
  blocked: Person[];
  /**
   * When they last erased their history.
   */
  erased_at: number | null;
}
/**
 * `level`, `counting`, `muggins` and `skunks` wait for the next game.
 */
export interface Settings {
  level: Level;
  counting: "table" | "me";
  /**
   * Has effect only when `counting` is `me`.
   */
  muggins: boolean;
  skunks: boolean;
  speed: "slow" | "normal" | "fast" | "instant";
  four_colour: boolean;
  remarks: boolean;
  coach: boolean;
  sound: boolean;
  letter_keys: boolean;
  /**
   * The first-game tips already shown.
   *
   */
  tips_seen: string[];
  /**
   * The game against Quincy whose result the player has yet to see, on any device.
   */
  ending_due: string;
}
export interface Person {
  id: string;
  name: string;
}
/**
 * The message with this `id` has been carried out. What it brought about was sent first.
 */
export interface Done {
  type: "done";
  id: string;
}
/**
 * Something was refused, and nothing changed. It is also the body of every HTTP error.
 */
export interface Problem {
  type: "error";
  code:
    | "malformed"
    | "illegal"
    | "not_found"
    | "forbidden"
    | "bad_name"
    | "unavailable"
    | "too_many"
    | "full"
    | "wait"
    | "unreadable"
    | "failed";
  /**
   * A sentence fit to show the player.
   */
  message: string;
  /**
   * The `id` of the socket message that this answers.
   */
  id: string | null;
  /**
   * That message's `type`, if it could be read.
   */
  request: string | null;
  /**
   * The game that it is about.
   */
  game: string | null;
}
export interface GuestChanged {
  type: "guest";
  guest: Guest;
}
/**
 * A game as it stands. It replaces whatever was known of that game.
 */
export interface Snapshot {
  type: "snapshot";
  game: string;
  /**
   * Null in an online game.
   */
  level: Level | null;
  variant: Variant;
  rules: HouseRules;
  /**
   * SHA-256 of the seed.
   */
  fingerprint: string;
  number: number;
  view: View;
}
/**
 * The numbers that make this kind of cribbage. The defaults are the usual game's.
 */
export interface Variant {
  target: number;
  dealt: number;
  discards: number;
  skunk_line: number;
  /**
   * A loser who has not reached a line is skunked, or double skunked.
   */
  double_skunk_line: number;
}
export interface HouseRules {
  /**
   * Which seats claim their own hand and crib.
   *
   */
  own_count: [boolean, boolean];
  muggins: boolean;
  skunks: boolean;
  /**
   * Seat 1 is a program. Seat 0 may undo and take hints, and alone reads the show.
   */
  solo: boolean;
}
export interface View {
  seat: 0 | 1;
  phase: "cut" | "discard" | "starter" | "play" | "show" | "over";
  /**
   * What this seat is to do now.
   */
  move: ("cut" | "discard" | "play" | "go" | "claim" | "next") | null;
  opponent_to_move: boolean;
  scores: [number, number];
  pegs: [Pegs, Pegs];
  /**
   * The latest cut for deal, until the cards are dealt.
   */
  cut: [string, string] | null;
  deal: DealView | null;
  can_undo: boolean;
  can_hint: boolean;
  result: Result | null;
}
export interface Pegs {
  back: number;
  front: number;
}
export interface DealView {
  number: number;
  dealer: 0 | 1;
  /**
   * Own cards not yet laid, by rank.
   */
  hand: string[];
  /**
   * Those that fit under 31, whoever's turn it is.
   */
  playable: string[];
  discards: string[];
  opponent_holds: number;
  crib_holds: number;
  starter: string | null;
  /**
   * Every card laid in this deal.
   */
  plays: Played[];
  /**
   * The cards of the current count.
   */
  pile: Played[];
  count: number;
  said_go: (0 | 1) | null;
  show: ShowView | null;
  /**
   * How many of this deal's awards are on the score sheet so far.
   */
  awards: number;
}
export interface Played {
  seat: 0 | 1;
  card: string;
}
export interface ShowView {
  /**
   * 0 is pone's hand, 1 the dealer's, 2 the crib.
   */
  index: number;
  seat: 0 | 1;
  part: "hand" | "crib";
  cards: string[];
  /**
   * None until its owner has claimed it.
   */
  verdict: Verdict | null;
}
export interface Verdict {
  lines: Line[];
  total: number;
  /**
   * None when the table counted.
   */
  claim: number | null;
  pegged: number;
  /**
   * What the other seat pegged for a wrong claim.
   */
  muggins: number;
}
/**
 * One combination and what it scores.
 */
export interface Line {
  kind:
    | "fifteen"
    | "pair"
    | "run"
    | "flush"
    | "nobs"
    | "pair_royal"
    | "double_pair_royal"
    | "thirty_one"
    | "go"
    | "last_card"
    | "heels"
    | "muggins";
  cards: string[];
  points: number;
}
export interface Result {
  winner: (0 | 1) | null;
  skunk: "none" | "skunk" | "double";
  ending: "pegged_out" | "left" | "absent" | "stalled" | "abandoned";
}
/**
 * One saved action. `steps` is empty if it changed nothing that this seat sees.
 */
export interface Update {
  type: "update";
  game: string;
  number: number;
  steps: SeenStep[];
}
export interface SeenStep {
  event:
    | HasCut
    | CutShown
    | Dealt
    | Discarded
    | StarterTurned
    | Laid
    | SaidGo
    | Scored
    | CountRestarted
    | Shown
    | FinishedReading
    | Undone
    | Ended;
  view: View;
}
/**
 * One seat has cut for deal. Its card stays down until both have.
 */
export interface HasCut {
  seat: 0 | 1;
  kind: "has_cut";
}
export interface CutShown {
  cards: [string, string];
  /**
   * None after a tie.
   */
  dealer: (0 | 1) | null;
  kind: "cut_shown";
}
export interface Dealt {
  dealer: 0 | 1;
  kind: "dealt";
}
export interface Discarded {
  seat: 0 | 1;
  kind: "discarded";
}
export interface StarterTurned {
  card: string;
  kind: "starter_turned";
}
export interface Laid {
  seat: 0 | 1;
  card: string;
  count: number;
  kind: "laid";
}
export interface SaidGo {
  seat: 0 | 1;
  kind: "said_go";
}
/**
 * Points for his heels or in the play.
 */
export interface Scored {
  award: Award;
  kind: "scored";
}
/**
 * Points made by one seat at one time.
 */
export interface Award {
  seat: 0 | 1;
  part: "heels" | "play" | "hand" | "crib" | "muggins";
  lines: Line[];
  points: number;
}
export interface CountRestarted {
  kind: "count_restarted";
}
/**
 * A hand or crib is before this seat, counted or waiting for its claim.
 */
export interface Shown {
  kind: "shown";
}
export interface FinishedReading {
  seat: 0 | 1;
  kind: "finished_reading";
}
export interface Undone {
  kind: "undone";
}
export interface Ended {
  kind: "ended";
}
export interface HintGiven {
  type: "hint";
  game: string;
  /**
   * The number of the hint's own update.
   */
  number: number;
  cards: string[];
  reason: string;
}
/**
 * The coach's word on a costly choice. `undo` takes it back, until the next choice.
 */
export interface Remark {
  type: "remark";
  game: string;
  /**
   * The number of that choice's update.
   */
  number: number;
  chosen: string[];
  better: string[];
  why: string;
}
/**
 * The first of those present who fit the search, free players first. It may include you.
 */
export interface LobbyList {
  type: "lobby";
  search: string;
  players: Listed[];
  free: number;
  /**
   * `free` and `playing` count everyone present.
   */
  playing: number;
}
export interface Listed {
  id: string;
  name: string;
  playing: boolean;
}
/**
 * Your own place in the lobby.
 */
export interface Standing {
  type: "standing";
  /**
   * Yours here. It gains a number while someone else present has your name.
   */
  name: string;
  received: Challenge[];
  sent: Challenge[];
  /**
   * A friend whose invite you used, and who is away, is playing or has yet to answer.
   */
  waiting_for: Person | null;
}
export interface Challenge {
  id: string;
  name: string;
  /**
   * Until it lapses.
   */
  seconds: number;
}
export interface Invite {
  type: "invite";
  url: string;
  /**
   * The QR code's rows, with 1 for a dark square, and no margin.
   */
  qr: string[];
  /**
   * The address works only on the server's own computer.
   */
  local: boolean;
}
/**
 * Who is waiting for your `answer_invite`. It comes again when that changes, even to nobody.
 */
export interface InviteOpened {
  type: "invite_opened";
  friends: Person[];
}
/**
 * Why a challenge has gone. A rematch, or a wait on an invitation, can be `declined` too.
 */
export interface Notice {
  type: "notice";
  what: "declined" | "withdrawn" | "lapsed" | "gone";
  who: Person;
}
/**
 * Comes just before an online game's first snapshot, and again whenever it changes.
 */
export interface Match {
  type: "match";
  game: string;
  opponent: Person;
  /**
   * Connected, and still at this table.
   */
  opponent_here: boolean;
  /**
   * Games won over these rematches, this one included once it is over.
   *
   */
  tally: [number, number];
  /**
   * Who has asked for one.
   *
   */
  rematch: [boolean, boolean];
  countdowns: Countdown[];
}
export interface Countdown {
  seat: 0 | 1;
  /**
   * At zero that seat forfeits; for `reading`, the next deal starts.
   */
  why: "absent" | "stalled" | "reading";
  seconds: number;
}
/**
 * You left this table, perhaps in another tab.
 */
export interface LeftMatch {
  type: "left_match";
  game: string;
  result: Result | null;
  /**
   * How it ended, which a player who leaves during the last show has yet to see.
   *
   */
  scores: [number, number];
}
export interface Said {
  type: "said";
  game: string;
  seat: 0 | 1;
  phrase:
    | "hello"
    | "good_luck"
    | "nice_hand"
    | "well_played"
    | "ouch"
    | "one_moment"
    | "thanks"
    | "good_game";
}
/**
 * Only what is given changes, within `settings` too.
 */
export interface GuestChange {
  name: string | null;
  settings: Settings | null;
}
export interface ScoreSheet {
  deals: SheetDeal[];
}
/**
 * One deal on the score sheet.
 */
export interface SheetDeal {
  number: number;
  dealer: 0 | 1;
  starter: string | null;
  awards: Award[];
  /**
   * The hands and crib behind its `hand` and `crib` awards.
   */
  shown: ShowView[];
}
export interface Statistics {
  quincy: Figures;
  easy: Figures;
  medium: Figures;
  hard: Figures;
  master: Figures;
  online: Figures;
}
/**
 * `played` counts games with a winner; `aided` are those of them with an undo or a hint.
 */
export interface Figures {
  played: number;
  won: number;
  aided: number;
  aided_won: number;
  abandoned: number;
  /**
   * Wins in a row up to now, or losses as a negative number.
   */
  streak: number;
  best_streak: number;
  skunks_given: number;
  /**
   * Both include the double skunks.
   */
  skunks_taken: number;
  doubles_given: number;
  doubles_taken: number;
  best_hand: BestHand | null;
  muggins_lost: number;
  means: Means;
  /**
   * The last 20 games, oldest first.
   */
  recent: Outcome[];
}
export interface BestHand {
  points: number;
  cards: string[];
  starter: string;
}
/**
 * Mean points a deal, over the deals where that part was completed; None if there were none.
 *
 * The dealer's play includes his heels.
 */
export interface Means {
  dealer_play: number | null;
  dealer_hand: number | null;
  crib: number | null;
  pone_play: number | null;
  pone_hand: number | null;
}
export interface Outcome {
  won: boolean;
  /**
   * The loser left or ran out of time, so the winner may have fewer points.
   */
  forfeit: boolean;
  mine: number;
  theirs: number;
  aided: boolean;
}
/**
 * Each of these that is sent whole over HTTP.
 */
export interface Learning {
  reviewed: Reviewed;
  past_games: PastGames;
  imported_games: ImportedGames;
  skill: Skill;
  fairness: Fairness;
  mistakes: Mistakes;
  daily_set: DailySet;
  answer: Answer;
  solution: Solution;
  drill: Drill;
  finding: Finding;
  calculation: Calculation;
  imported: Imported;
  import_line: ImportProgress | ImportDone | Problem;
  export_line: ExportPart | ExportDone | Problem;
  erased: Erased;
  move_code: MoveCode;
  move_code_status: MoveCodeStatus;
  move: Move;
}
export interface Reviewed {
  /**
   * Yours. In an imported game it is the one with your name, or else 0.
   */
  seat: 0 | 1;
  review: Review;
  /**
   * For an imported game: keys that were passed over, and a proof that does not check out.
   */
  warnings: string[];
}
export interface Review {
  players: [string, string];
  scores: [number, number];
  result: Result | null;
  skunks: boolean;
  moments: Moment[];
  /**
   * The chance to win at each moment on what that seat knew; null where it was not judged.
   *
   */
  chances: [(number | null)[], (number | null)[]];
  /**
   * Forced cards are left out.
   */
  decisions: Decision[];
  accounts: [Account, Account];
}
/**
 * The table just after something happened.
 */
export interface Moment {
  what: "deal" | "discard" | "starter" | "play" | "go" | "hand" | "crib";
  /**
   * Who did it. The deal and the starter are the dealer's.
   */
  seat: 0 | 1;
  /**
   * Those thrown, turned, laid or counted.
   */
  cards: string[];
  deal: number;
  dealer: 0 | 1;
  hands: [string[], string[]];
  crib: string[];
  starter: string | null;
  pile: Played[];
  count: number;
  pegs: [Pegs, Pegs];
  lines: Line[];
  /**
   * Whose `lines` they are.
   */
  scorer: (0 | 1) | null;
  /**
   * What the other seat pegged for a wrong claim.
   */
  muggins: number;
}
export interface Decision {
  deal: number;
  seat: 0 | 1;
  /**
   * 0 is the discard, 1 to 4 the cards laid.
   */
  number: number;
  moment: number;
  aided: boolean;
  grade: Grade;
}
export interface Grade {
  chosen: Choice;
  best: Choice;
  /**
   * The chance of winning that was given up.
   */
  loss: number;
  /**
   * What such a choice would give up in an even game. The mark follows from this.
   */
  weight: number;
  /**
   * Why `best` is better, said to the player. Empty when nothing was.
   */
  why: string;
  /**
   * The best few, with the one chosen, best first.
   */
  choices: Choice[];
}
export interface Choice {
  cards: string[];
  win: number;
  /**
   * Mean points ahead of the opponent from what this choice affects.
   */
  points: number;
  mark: "best" | "close" | "moot" | "slip" | "mistake" | "blunder";
}
/**
 * A game starts at an even chance, and `luck` plus `skill` is how far it moved: `result`.
 */
export interface Account {
  /**
   * 0.5 for a win and -0.5 for a loss. For a game cut short, the chance then, less 0.5.
   */
  result: number;
  luck: number;
  /**
   * What the opponent gave up, less what this seat did.
   */
  skill: number;
  discards: number;
  plays: number;
  /**
   * These three are what this seat's choices and claims cost it, by where.
   */
  miscounts: number;
  /**
   * The first is the cut for deal. They add up to `luck`.
   */
  luck_by_deal: number[];
  /**
   * Up to three places in `decisions`, the worst first. Near-ties are never among them.
   */
  costliest: number[];
}
export interface PastGames {
  /**
   * Newest first, 20 to a page.
   */
  games: PastGame[];
  total: number;
}
export interface PastGame {
  id: string;
  ended_at: number;
  /**
   * Quincy's level, or `online`.
   */
  opponent: string;
  /**
   * The opponent's.
   */
  name: string;
  outcome: "won" | "lost" | "abandoned";
  skunk: boolean;
  /**
   * The loser left or ran out of time, so the winner may have fewer points.
   */
  forfeit: boolean;
  aided: boolean;
  /**
   * It was played without the server, which has only checked it against the rules.
   */
  on_device: boolean;
  mine: number;
  theirs: number;
  choices: number | null;
  /**
   * Unaided choices, and how many of them were sound. Null until the game is graded.
   */
  sound: number | null;
}
export interface ImportedGames {
  /**
   * Newest first, 20 to a page.
   */
  games: ImportedGame[];
  total: number;
}
export interface ImportedGame {
  id: string;
  imported_at: number;
  players: [string, string];
  scores: [number, number];
  winner: (0 | 1) | null;
  forfeit: boolean;
}
export interface Skill {
  /**
   * Every graded game, oldest first, in up to 20 equal stretches.
   */
  stretches: Stretch[];
  /**
   * The last ten games.
   */
  lately: Stretch | null;
  /**
   * Games still to be graded. Ask again until there are none.
   */
  ungraded: number;
}
/**
 * Some games in a row.
 */
export interface Stretch {
  games: number;
  ended_at: number;
  discards: Choices;
  plays: Choices;
}
/**
 * Unforced choices that were neither hinted nor redone.
 */
export interface Choices {
  made: number;
  /**
   * The best, or a near-tie with it.
   */
  sound: number;
  /**
   * The chance to win that they gave up in all, each as it would be in an even game.
   */
  weight: number;
}
export interface Fairness {
  quincy: Comparison[];
  online: Comparison[];
  /**
   * Games not yet counted in. Ask again until there are none.
   */
  ungraded: number;
}
export interface Comparison {
  measure: "best_hand" | "starter" | "fives" | "jacks" | "first_deal";
  mine: Tally;
  theirs: Tally;
}
/**
 * Totals over `draws` tries. A fair deck keeps `seen` from `low` to `high` 99 times in 100.
 */
export interface Tally {
  draws: number;
  seen: number;
  expected: number;
  low: number;
  high: number;
}
export interface Mistakes {
  next: OwnPuzzle | null;
  due: number;
  /**
   * Those that will come back another time.
   */
  later: number;
  ungraded: number;
}
export interface OwnPuzzle {
  position: Position;
  count: number;
  playable: string[];
  id: string;
  game: string;
  ended_at: number;
  /**
   * What you did in the game.
   */
  chosen: string[];
}
export interface Position {
  dealer: boolean;
  /**
   * Mine, then my opponent's.
   *
   */
  scores: [number, number];
  /**
   * My cards not yet laid.
   */
  hand: string[];
  discards: string[];
  /**
   * None until the discard has been made.
   */
  starter: string | null;
  /**
   * The whole deal so far. Goes follow from it.
   */
  plays: LaidCard[];
  /**
   * The cards of the current count.
   */
  pile: string[];
}
export interface LaidCard {
  mine: boolean;
  card: string;
}
export interface DailySet {
  day: string;
  puzzles: Puzzle[];
  /**
   * Your first answer to each.
   */
  marks: (("best" | "close" | "moot" | "slip" | "mistake" | "blunder") | null)[];
  days_running: number;
}
export interface Puzzle {
  position: Position;
  count: number;
  playable: string[];
}
export interface Answer {
  cards: [string] | [string, string];
}
export interface Solution {
  grade: Grade;
  /**
   * Why the best choice is best, whether or not you found it.
   */
  why: string;
}
export interface Drill {
  hand: string[];
  starter: string;
  crib: boolean;
}
export interface Finding {
  /**
   * Three or four of a rank are taken as all their pairs at once.
   */
  lines: Line[];
  /**
   * Empty unless `lines` is.
   */
  why_not: string;
}
export interface Calculation {
  /**
   * As read, with the starter last. With too few of them, the next three are null.
   */
  cards: string[];
  lines: Line[] | null;
  total: number | null;
  throws: Throw[] | null;
  /**
   * Sentences on how the cards were understood, to show with the answer.
   */
  notes: string[];
  /**
   * What four cards with no starter are sure of.
   */
  before_cut: number | null;
  lines_before_cut: Line[] | null;
  /**
   * What those four count on average, over the 48 starters.
   */
  mean: number | null;
  starter: string | null;
  /**
   * It was counted as a crib, because of the mode or because the text says so.
   */
  crib: boolean;
}
export interface Throw {
  discard: string[];
  keep: string[];
  hand: number;
  crib: number;
  pegging: number;
  /**
   * The hand and the pegging, plus your crib or less theirs.
   */
  points: number;
  win: number;
  /**
   * Each count that the hand can make, and how many of the 46 starters make it.
   */
  spread: [number, number][];
  mark: "best" | "close" | "moot" | "slip" | "mistake" | "blunder";
  /**
   * Why it is best, or why the best is better.
   */
  why: string;
}
export interface Imported {
  /**
   * The different games in the file.
   */
  games: number;
  /**
   * Those that you had not imported before.
   */
  new: number;
  /**
   * The id of the file's first game.
   */
  first: string;
  /**
   * Further copies of a game within the file.
   */
  repeated: number;
  /**
   * Sentences on a key that was passed over, or a proof that does not check out.
   */
  warnings: string[];
  /**
   * Those beyond the first 20, which are not sent.
   */
  more_warnings: number;
}
export interface ImportProgress {
  type: "progress";
  /**
   * An error that follows `storing` leaves the games already stored in place.
   */
  stage: "checking" | "storing";
  /**
   * Checked or stored so far.
   */
  games: number;
  /**
   * How much of this stage is done, from 0 to 1.
   */
  share: number;
}
export interface ImportDone {
  type: "done";
  imported: Imported;
}
export interface ExportPart {
  type: "part";
  /**
   * The file's next few lines.
   */
  text: string;
  /**
   * Exported so far.
   */
  games: number;
  /**
   * How much is done, from 0 to 1.
   */
  share: number;
}
export interface ExportDone {
  type: "done";
  games: number;
  /**
   * Those that cannot be read, and are left out.
   */
  damaged: number;
}
export interface Erased {
  /**
   * The games that were kept, as they are not over.
   */
  in_play: string[];
}
export interface MoveCode {
  code: string;
  seconds: number;
  lapses_at: number;
}
export interface MoveCodeStatus {
  /**
   * That of your latest code, which tells it from any other. Null once it has been used.
   */
  lapses_at: number | null;
}
export interface Move {
  code: string;
}
export interface DeviceGame {
  id: string;
  level: Level;
  seed: string;
  rules: DeviceRules;
  log: [0 | 1, Cut | Discard | Play | Go | Claim | Next | Undo | Hint | Abandon][];
  started_at: number;
  ended_at: number;
  sent_at: number;
}
export interface DeviceRules {
  own_count: [boolean, boolean];
  muggins: boolean;
  skunks: boolean;
  solo: boolean;
}
export interface Abandon {
  kind: "abandon";
}
/**
 * The answer to a game sent in from a device.
 */
export interface Received {
  /**
   * False if your history has been erased since it ended.
   */
  kept: boolean;
}

/** For screens that have no game of their own to ask. */
export const USUAL_GAME: Variant = {
  target: 121,
  dealt: 6,
  discards: 2,
  skunk_line: 91,
  double_skunk_line: 61,
};
