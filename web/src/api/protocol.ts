// Generated from cribbage.server.protocol by `npm run types`. Do not edit.

export type Level = "easy" | "medium" | "hard" | "master";

/**
 * Each type that is sent whole, over the socket or HTTP.
 */
export interface Protocol {
  client:
    | Ping
    | NewGame
    | NextGame
    | AbandonGame
    | Act
    | JoinLobby
    | LeaveLobby
    | AboutGuest
    | MuteOrBlock
    | MakeInvite
    | WithdrawInvite
    | Arrange
    | ReadInvite
    | AnswerInvite
    | StopWaiting
    | UseInvite
    | AboutTable
    | Say
    | DeclineInvite
    | FindGame
    | AnswerFound
    | CountSeekers
    | LookAt
    | FollowClub;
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
    | LobbyEdit
    | Standing
    | Invite
    | InviteOpened
    | Notice
    | Invitation
    | GatheringChanged
    | OnlineTable
    | LeftTable
    | Said
    | Seeking
    | Seekers
    | InboxChanged
    | ClubChanged;
  guest_change: GuestChange;
  score_sheet: ScoreSheet;
  statistics: Statistics;
  learning: Learning;
  at_any_pace: AtAnyPace;
  clubs: Clubs;
  lessons: Lessons;
  device_game: DeviceGame;
  received: Received;
}
export interface Ping {
  id?: string | null;
  type: "ping";
}
/**
 * Start against the computer. A game under way is abandoned only if `replacing` names it.
 */
export interface NewGame {
  id?: string | null;
  type: "new_game";
  replacing: string | null;
  choice?: GameChoice | null;
}
export interface GameChoice {
  game: "six-card" | "five-card" | "three-hand" | "partners";
  target: number;
  match: MatchLength | null;
}
export interface MatchLength {
  kind: "best_of" | "points";
  length: number;
}
/**
 * Go on with the match against the computer, of which this game is over.
 */
export interface NextGame {
  id?: string | null;
  type: "next_game";
  game: string;
}
/**
 * End a game against the computer without starting another.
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
  terms?: Terms | null;
}
/**
 * What a challenge or an invitation is to.
 */
export interface Terms {
  game: "six-card" | "five-card" | "three-hand" | "partners";
  target: number;
  match: MatchLength | null;
  own_count: boolean;
  muggins: boolean;
  /**
   * Only for a single game of six-card to 121 that the table counts.
   */
  rated: boolean;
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
  terms?: Terms | null;
  later?: boolean;
  friend?: string | null;
}
export interface WithdrawInvite {
  id?: string | null;
  type: "withdraw_invite";
}
/**
 * The chairs of your gathering, by seat. `start_table` then begins the game.
 */
export interface Arrange {
  id?: string | null;
  type: "arrange" | "start_table";
  chairs: (string | "computer" | null)[];
}
export interface ReadInvite {
  id?: string | null;
  type: "read_invite";
  code: string;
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
  terms?: Terms | null;
}
/**
 * `leave` frees the player. It forfeits a game that has begun, and voids one that has not.
 */
export interface AboutTable {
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
/**
 * One that this friend has sent you.
 */
export interface DeclineInvite {
  id?: string | null;
  type: "decline_invite";
  guest: string;
}
/**
 * It joins the lobby, and lasts for as long as you are there.
 */
export interface FindGame {
  id?: string | null;
  type: "find_game";
  on: boolean;
}
export interface AnswerFound {
  id?: string | null;
  type: "answer_found";
  guest: string;
  accept: boolean;
}
export interface CountSeekers {
  id?: string | null;
  type: "count_seekers";
}
/**
 * The slow game that is on screen, of which no notification is sent meanwhile.
 */
export interface LookAt {
  id?: string | null;
  type: "look_at";
  game: string | null;
}
/**
 * The club that is on screen. You are sent it now, and whenever it changes.
 */
export interface FollowClub {
  id?: string | null;
  type: "follow_club";
  key: string | null;
  whole?: boolean;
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
   * The latest against the computer, which may be over, and any online that you have not left.
   */
  games: OpenGame[];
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
  choice: GameChoice;
  speed: "slow" | "normal" | "fast" | "instant";
  four_colour: boolean;
  remarks: boolean;
  coach: boolean;
  par_marks: boolean;
  /**
   * The traditional way: "fifteen two, fifteen four, and a pair is six".
   */
  counts_said: "no" | "shown" | "aloud";
  sound: boolean;
  letter_keys: boolean;
  /**
   * Friends, and those with a table's link, may watch.
   */
  watchers: boolean;
  /**
   * The first-game tips already shown.
   *
   */
  tips_seen: string[];
  lessons_done: string[];
  /**
   * The game against Quincy whose result the player has yet to see, on any device.
   */
  ending_due: string;
}
export interface Person {
  id: string;
  name: string;
}
export interface OpenGame {
  id: string;
  online: boolean;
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
   * That of the computer players. Null in a game between two people.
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
 * The numbers that make this kind of cribbage.
 */
export interface Variant {
  game: "six-card" | "five-card" | "three-hand" | "partners";
  target: number;
  seats: number;
  /**
   * Seat n plays for side n modulo this.
   */
  sides: number;
  dealt: number;
  discards: number;
  kept: number;
  /**
   * The cards dealt straight to the crib.
   */
  from_pack: number;
  /**
   * What the first pone pegs before the first deal.
   */
  for_last: number;
  /**
   * The play ends with its first 31 or go.
   */
  one_count: boolean;
  skunk_line: number;
  /**
   * A loser who has not reached a line is skunked, or double skunked.
   */
  double_skunk_line: number | null;
}
export interface HouseRules {
  /**
   * Which seats claim their own hand and crib.
   */
  own_count: boolean[];
  muggins: boolean;
  skunks: boolean;
  /**
   * Seat 0 is the only person, and may undo and take hints.
   */
  solo: boolean;
  /**
   * In a match's later games. The first cut then shows no card.
   */
  first_dealer: number | null;
}
export interface View {
  seat: number;
  side: number;
  phase: "cut" | "discard" | "starter" | "play" | "show" | "over";
  /**
   * What this seat is to do now.
   */
  move: ("cut" | "discard" | "play" | "go" | "claim" | "next") | null;
  /**
   * The other seats that have something to do.
   */
  waiting_for: number[];
  /**
   * The name of the computer player in each chair.
   */
  computers: (string | null)[];
  scores: number[];
  pegs: Pegs[];
  /**
   * The latest cut for deal, until the cards are dealt.
   */
  cut: (string | null)[] | null;
  deal: DealView | null;
  can_undo: boolean;
  can_hint: boolean;
  /**
   * Not before the game has begun, nor after someone else has left and before your next move.
   */
  leaving_loses: boolean;
  result: Result | null;
  /**
   * It takes in this game once the phase is `over`.
   */
  match: Match | null;
}
export interface Pegs {
  back: number;
  front: number;
}
export interface DealView {
  number: number;
  dealer: number;
  /**
   * Own cards not yet laid, by rank.
   */
  hand: string[];
  /**
   * Those that fit under 31, whoever's turn it is.
   */
  playable: string[];
  discards: string[];
  holds: number[];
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
  said_go: number[];
  show: ShowView | null;
  /**
   * How many of this deal's awards are on the score sheet so far.
   */
  awards: number;
}
export interface Played {
  seat: number;
  card: string;
}
export interface ShowView {
  /**
   * 0 is pone's hand, and the crib is last.
   */
  index: number;
  seat: number;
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
  muggins: number;
  /**
   * What was pegged for a wrong claim, and by whom.
   */
  muggins_to: number | null;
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
    | "muggins"
    | "for_last";
  cards: string[];
  points: number;
}
export interface Result {
  winner: number | null;
  /**
   * That of the lowest score.
   */
  skunk: "none" | "skunk" | "double";
  skunks: ("none" | "skunk" | "double")[];
  ending: "pegged_out" | "left" | "absent" | "stalled" | "abandoned";
}
/**
 * A match as it stands.
 */
export interface Match {
  kind: "best_of" | "points";
  length: number;
  /**
   * Of this game.
   */
  number: number;
  tally: number[];
  needed: number;
  winner: number | null;
  /**
   * Won, or ended by a forfeit.
   */
  is_over: boolean;
  /**
   * What this game has added to the tally.
   */
  gained: number;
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
    | Departed
    | Ended;
  view: View;
}
/**
 * One seat has cut for deal. Its card stays down until all have.
 */
export interface HasCut {
  seat: number;
  kind: "has_cut";
}
export interface CutShown {
  /**
   * Null for a seat that was not in the tie.
   */
  cards: (string | null)[];
  /**
   * None after a tie.
   */
  dealer: number | null;
  kind: "cut_shown";
}
export interface Dealt {
  dealer: number;
  kind: "dealt";
}
export interface Discarded {
  seat: number;
  kind: "discarded";
}
export interface StarterTurned {
  card: string;
  kind: "starter_turned";
}
export interface Laid {
  seat: number;
  card: string;
  count: number;
  kind: "laid";
}
export interface SaidGo {
  seat: number;
  kind: "said_go";
}
/**
 * Points before the show.
 */
export interface Scored {
  award: Award;
  kind: "scored";
}
/**
 * Points made by one seat at one time.
 */
export interface Award {
  seat: number;
  part: "for_last" | "heels" | "play" | "hand" | "crib" | "muggins";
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
  seat: number;
  kind: "finished_reading";
}
export interface Undone {
  kind: "undone";
}
/**
 * A person has gone, and a computer player has their chair.
 */
export interface Departed {
  seat: number;
  why: "left" | "absent" | "stalled";
  kind: "departed";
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
 * A change to the last `lobby`. Drop those at these places, then insert each of `add`.
 */
export interface LobbyEdit {
  type: "lobby_edit";
  drop: number[];
  add: Added[];
  free: number;
  playing: number;
}
export interface Added {
  id: string;
  name: string;
  playing: boolean;
  at: number;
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
  terms: Terms;
}
export interface Invite {
  url: string;
  qr: string[];
  local: boolean;
  type: "invite";
  terms: Terms;
  /**
   * Its code is also that of an offer of a slow game, which outlasts it.
   */
  later: boolean;
}
/**
 * Who is waiting for your `answer_invite`. It comes again when that changes, even to nobody.
 */
export interface InviteOpened {
  type: "invite_opened";
  friends: Person[];
  terms: Terms;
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
 * What someone's link is to, in answer to `read_invite`.
 */
export interface Invitation {
  type: "invitation";
  code: string;
  host: Person;
  terms: Terms;
}
/**
 * The gathering that you wait at, or else the one that you are host of.
 */
export interface GatheringChanged {
  type: "gathering";
  gathering: Gathering | null;
}
/**
 * A table of three or four that is being filled. The host has the first chair.
 */
export interface Gathering {
  terms: Terms;
  chairs: Chair[];
}
/**
 * Both are null while it is empty.
 */
export interface Chair {
  person: Person | null;
  computer: string | null;
}
/**
 * Comes just before an online game's first snapshot, and again whenever it changes.
 */
export interface OnlineTable {
  type: "table";
  game: string;
  seat: number;
  /**
   * Null where a computer player began the game.
   */
  players: (Seated | null)[];
  /**
   * Games won at this table, this one included once it is over.
   */
  tally: number[];
  countdowns: Countdown[];
  rated: boolean;
  /**
   * The id of the club that called this game. There is no rematch.
   */
  club: string | null;
}
export interface Seated {
  id: string;
  name: string;
  /**
   * Connected, and still at this table.
   */
  here: boolean;
  left: boolean;
  /**
   * Has asked for the next game.
   */
  rematch: boolean;
}
export interface Countdown {
  seat: number;
  /**
   * At zero that seat forfeits; for `reading`, the next deal starts.
   */
  why: "absent" | "stalled" | "reading";
  seconds: number;
}
/**
 * You are no longer at this table. You may have left it in another tab, or run out of time.
 */
export interface LeftTable {
  type: "left_table";
  game: string;
  result: Result | null;
  /**
   * How it ended, which a player who leaves during the last show has yet to see.
   */
  scores: number[];
  /**
   * Yours, from a game for three or four that was not over.
   */
  departure: Departure | null;
}
export interface Departure {
  why: "left" | "absent" | "stalled";
  is_loss: boolean;
}
export interface Said {
  type: "said";
  game: string;
  seat: number;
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
 * Comes when it changes. It goes off when you are seated, or leave a call unanswered.
 */
export interface Seeking {
  type: "seeking";
  on: boolean;
  found: Found | null;
}
/**
 * Someone who is looking for a game too. It is a single, rated game of the usual kind.
 */
export interface Found {
  id: string;
  name: string;
  rating: number;
  provisional: boolean;
  /**
   * Left to answer in.
   */
  seconds: number;
  /**
   * By you.
   */
  accepted: boolean;
}
export interface Seekers {
  type: "seekers";
  /**
   * The others who are looking for a game.
   */
  count: number;
}
/**
 * Fetch the inbox, and any slow game or notes on screen. It follows a welcome if need be.
 */
export interface InboxChanged {
  type: "inbox_changed";
}
export interface ClubChanged {
  type: "club";
  key: string;
  /**
   * Null once that key no longer shows it to you.
   */
  club: Club | null;
}
export interface Club {
  id: string;
  /**
   * Of two that you are sent, the greater is the later.
   */
  version: number;
  name: string;
  organisers: string[];
  you: ClubMember | null;
  /**
   * Only an organiser is sent these.
   */
  members: ClubMember[];
  /**
   * The latest.
   */
  night: ClubNight | null;
  own: OwnNight | null;
}
export interface ClubMember {
  id: string;
  name: string;
  is_organiser: boolean;
  has_phone: boolean;
  /**
   * On the latest night. Null if they have not checked in.
   */
  where: ("board" | "online" | "left") | null;
  /**
   * They missed a call, and get no other until they check in again.
   */
  is_away: boolean;
}
export interface ClubNight {
  id: string;
  title: string;
  games_each: number;
  venue: "boards" | "online" | "both";
  odd: "bye" | "quincy";
  best_of: number | null;
  stage: "check_in" | "games" | "knockout";
  is_over: boolean;
  present: number;
  games_left: number;
  standings: NightStanding[];
  /**
   * The games that have been called and have no result yet.
   */
  tables: ClubGame[];
  /**
   * Otherwise those two lists are cut short, to the first few and your own neighbours.
   */
  is_whole: boolean;
  bracket: KnockoutMatch[];
  champion: Person | null;
}
export interface NightStanding {
  id: string;
  name: string;
  place: number;
  card: Scorecard;
  games: number;
  /**
   * What separates them from the player above.
   */
  behind_on: ("game_points" | "wins" | "spread" | "plus" | "meetings" | "nothing") | null;
}
export interface Scorecard {
  game_points: number;
  wins: number;
  spread: number;
  /**
   * The spread of their wins alone.
   */
  plus: number;
}
export interface ClubGame {
  number: number;
  round: number;
  table: number;
  /**
   * Only one for a bye, or against Quincy.
   */
  players: Person[];
  is_knockout: boolean;
  state: "planned" | "called" | "playing" | "entered" | "disputed" | "done" | "void";
  how: ("board" | "online" | "bye") | null;
  /**
   * A place in `players`. While `entered` or `disputed`, it is only what was entered.
   */
  winner: number | null;
  loser_score: number | null;
  /**
   * The winner's, once it is `done`.
   */
  game_points: number | null;
  margin: number | null;
  is_forfeit: boolean;
  /**
   * Who is ready to sit down online, or who entered the score.
   */
  answered: string | null;
  /**
   * The key by which to watch it.
   */
  link: string | null;
}
export interface KnockoutMatch {
  round: number;
  /**
   * Null for one not yet known, or in the first round for a bye.
   *
   */
  players: [Seeded | null, Seeded | null];
  winner: string | null;
}
export interface Seeded {
  id: string;
  name: string;
  seed: number;
  wins: number;
}
export interface OwnNight {
  /**
   * Yours, those only planned included.
   */
  games: ClubGame[];
  waiting_for: Person[];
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
  dealer: number;
  starter: string | null;
  awards: Award[];
  /**
   * The hands and crib behind its `hand` and `crib` awards.
   */
  shown: ShowView[];
}
/**
 * Of one game to one target.
 */
export interface Statistics {
  quincy: Figures;
  easy: Figures;
  medium: Figures;
  hard: Figures;
  master: Figures;
  online: Figures;
  /**
   * Every game that you have figures for.
   */
  variants: GamePlayed[];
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
  /**
   * With three, the better of the other two.
   */
  theirs: number;
  aided: boolean;
}
export interface GamePlayed {
  game: "six-card" | "five-card" | "three-hand" | "partners";
  target: number;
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
  seat: number;
  review: Review;
  /**
   * For an imported game: keys that were passed over, and a proof that does not check out.
   */
  warnings: string[];
}
export interface Review {
  variant: Variant;
  /**
   * The chances and marks rest on estimates.
   */
  estimated: boolean;
  /**
   * Skunks counted towards a match, and the marks allow for that.
   */
  for_stakes: boolean;
  players: string[];
  scores: number[];
  result: Result | null;
  skunks: boolean;
  departures: Left[];
  moments: Moment[];
  /**
   * The chance to win at each moment on what that seat knew; null where it was not judged.
   */
  chances: (number | null)[][];
  /**
   * Forced cards are left out.
   */
  decisions: Decision[];
  accounts: Account[];
}
/**
 * A person whose chair a computer player took.
 */
export interface Left {
  seat: number;
  why: "left" | "absent" | "stalled";
  /**
   * The first after their last choice, or after the deal if they made none in it.
   */
  moment: number;
}
/**
 * The table just after something happened.
 */
export interface Moment {
  what: "deal" | "discard" | "starter" | "play" | "go" | "hand" | "crib";
  /**
   * Who did it. The deal and the starter are the dealer's.
   */
  seat: number;
  /**
   * Those thrown, turned, laid or counted.
   */
  cards: string[];
  deal: number;
  dealer: number;
  hands: string[][];
  /**
   * With any card that was dealt to it from the pack.
   */
  crib: string[];
  starter: string | null;
  pile: Played[];
  count: number;
  pegs: Pegs[];
  lines: Line[];
  /**
   * Whose `lines` they are. Those of a deal are three for last.
   */
  scorer: number | null;
  /**
   * What the seat on the left pegged for a wrong claim.
   */
  muggins: number;
}
export interface Decision {
  deal: number;
  seat: number;
  /**
   * 0 is the discard, 1 to 4 the cards laid.
   */
  number: number;
  moment: number;
  aided: boolean;
  /**
   * A computer player made it, in the chair of a person who had left.
   */
  stand_in: boolean;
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
 * `luck`, `skill` and `partner` add up to `result`: how far the chance moved from `start`.
 *
 * A person's account stops where they left their chair.
 */
export interface Account {
  /**
   * An even share, unless the record starts from uneven scores.
   */
  start: number;
  /**
   * Up to 1 for a win, down to 0 for a loss, or to the chance when the game was cut short.
   */
  result: number;
  luck: number;
  /**
   * What came to this seat of the chances that opponents gave up, less what it gave up.
   */
  skill: number;
  /**
   * The same for a partner. Each of the two is given half of what the opponents gave up.
   */
  partner: number;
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
   * The opponent's; with three or four, that of the player on your left.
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
  /**
   * With three, the better of the other two.
   */
  theirs: number;
  choices: number | null;
  /**
   * Unaided choices, and how many of them were sound. Null until the game is graded.
   */
  sound: number | null;
  game: "six-card" | "five-card" | "three-hand" | "partners";
  target: number;
  players: string[];
  /**
   * Yours.
   */
  seat: number;
  /**
   * If you left a table of three or four, as they stood then.
   */
  scores: number[];
  match: MatchPlace | null;
  /**
   * You left, and the others play on. Its record, review and grades wait for its end.
   */
  in_play: boolean;
}
export interface MatchPlace {
  kind: "best_of" | "points";
  length: number;
  /**
   * Of this game in its match.
   */
  number: number;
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
  players: string[];
  scores: number[];
  winner: number | null;
  forfeit: boolean;
  game: "six-card" | "five-card" | "three-hand" | "partners";
  target: number;
  match: MatchPlace | null;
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
  commonest: CommonestMistake | null;
  /**
   * Games here that an earlier engine graded. Each ask has some of them graded again.
   */
  outdated: number;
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
export interface CommonestMistake {
  lesson: string;
  words: string;
  times: number;
  /**
   * The costly choices that are waiting for you in Practice.
   */
  among: number;
}
export interface Fairness {
  quincy: Comparison[];
  online: Comparison[];
  /**
   * Games not yet counted in. Ask again until there are none.
   */
  ungraded: number;
  /**
   * Those that are never counted in, as they are not six-card to 121.
   */
  other_games: number;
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
   * What a hand with no starter is sure of.
   */
  before_cut: number | null;
  lines_before_cut: Line[] | null;
  /**
   * What it counts on average, over every starter.
   */
  mean: number | null;
  starter: string | null;
  /**
   * It was counted as a crib, because of the mode or because the text says so.
   */
  crib: boolean;
  /**
   * The `throws` are estimates, all but their `hand` and `spread`.
   */
  estimated: boolean;
}
export interface Throw {
  discard: string[];
  keep: string[];
  hand: number;
  crib: number;
  pegging: number;
  /**
   * The hand and the pegging, plus your side's crib or less another's.
   */
  points: number;
  win: number;
  /**
   * Each count that the hand can make, and how many of the starters make it.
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
/**
 * Likewise, for friends, slow games and keeping one's games.
 */
export interface AtAnyPace {
  inbox: Inbox;
  notes: Notes;
  friend_list: Friends;
  destination: Destination;
  slow_table: SlowTable;
  watched: Watched;
  own_ratings: Ratings;
  sign_ins: SignIns;
  push_key: PushKey;
  new_offer: NewOffer;
  acceptance: Acceptance;
  slow_move: SlowMove;
  seen: Seen;
  new_note: NewNote;
  push_subscription: PushSubscription;
  credential: Credential;
}
export interface Inbox {
  /**
   * Your turns first.
   */
  games: ListedGame[];
  offers: Offer[];
  invitations: FriendsInvitation[];
  /**
   * Those who have asked to be your friend.
   */
  requests: Person[];
  friends: Person[];
  /**
   * Those whom you have asked.
   */
  asked: Person[];
  clubs: ListedClub[];
  /**
   * The games in which it is your turn.
   */
  badge: number;
}
export interface ListedGame {
  id: string;
  /**
   * A game that is over for you is listed until you have seen its end.
   */
  state: "your_turn" | "over" | "waiting";
  game: "six-card" | "five-card" | "three-hand" | "partners";
  target: number;
  players: string[];
  /**
   * Yours.
   */
  seat: number;
  scores: number[];
  /**
   * Left for your move, if it is your turn and there is a clock.
   */
  seconds: number | null;
  /**
   * The time for your move is nearly up.
   */
  is_urgent: boolean;
  has_note: boolean;
  moved_at: number;
}
export interface Offer {
  code: string;
  terms: Terms;
  /**
   * For each move. Null for no clock.
   */
  days: (1 | 3 | 7) | null;
  /**
   * The host first.
   */
  people: Asked[];
  /**
   * Those that anyone with the link can take.
   */
  empty_chairs: number;
  /**
   * SHA-256 of the seed that the game will have.
   */
  fingerprint: string;
}
export interface Asked {
  id: string;
  name: string;
  state: "invited" | "accepted" | "declined";
}
/**
 * To a live game. Its `code` is used as a link's is.
 */
export interface FriendsInvitation {
  code: string;
  host: Person;
  terms: Terms;
}
export interface ListedClub {
  id: string;
  name: string;
  /**
   * A night is.
   */
  is_on: boolean;
  /**
   * To an online game.
   */
  call: ClubCall | null;
}
export interface ClubCall {
  night: string;
  game: number;
  opponent: string;
  is_answered: boolean;
}
export interface Notes {
  notes: Note[];
}
export interface Note {
  id: string;
  seat: number;
  text: string;
  /**
   * `text` is then the name of a phrase.
   */
  is_phrase: boolean;
  written_at: number;
  /**
   * By you.
   */
  reported: boolean;
}
export interface Friends {
  friends: Friend[];
}
export interface Friend {
  id: string;
  name: string;
  here: boolean;
  /**
   * In a live game with people.
   */
  playing: boolean;
  won: number;
  /**
   * Your own wins and losses against them.
   */
  lost: number;
}
/**
 * Where a code leads you now.
 */
export interface Destination {
  kind: "offer" | "slow" | "watch" | "none";
  /**
   * The game's for `slow`, and otherwise the code.
   */
  id: string;
  offer: Offer | null;
  /**
   * The offer's, for its host to send.
   */
  link: Link | null;
}
export interface Link {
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
export interface SlowTable {
  game: string;
  seat: number;
  /**
   * Null where a computer player began the game.
   */
  players: (Person | null)[];
  days: (1 | 3 | 7) | null;
  rated: boolean;
  /**
   * What you added to the shuffle.
   */
  value: string;
  /**
   * Of the last action.
   */
  number: number;
  /**
   * The game as you last saw it. Null if you gave `after`.
   */
  snapshot: Snapshot | null;
  /**
   * All since. A view's `move` is null where the table has made that move for you.
   */
  updates: Update[];
  /**
   * The updates in which the table went on from a count for you. Pause before each.
   */
  readings: number[];
  /**
   * Until your time is up, or else until another player's is.
   */
  seconds: number | null;
  is_urgent: boolean;
  /**
   * Yours, from a game for three or four. You are then sent nothing of it.
   */
  departure: Departure | null;
  /**
   * The match's last game, if you have yet to see its end.
   */
  previous_game: string | null;
  next_game: string | null;
  /**
   * That of the match's next game. Send a value for it with your moves.
   */
  next_fingerprint: string | null;
}
export interface Watched {
  /**
   * Null while there is none to watch.
   */
  game: string | null;
  players: (Person | null)[];
  /**
   * Null if the game is the one that you named.
   */
  snapshot: Snapshot | null;
  updates: Update[];
}
export interface Ratings {
  rating: number;
  games: number;
  provisional: boolean;
  /**
   * Games.
   */
  settled_after: number;
  /**
   * The latest 200, oldest first.
   */
  changes: RatingChange[];
  leaders: Leader[];
}
export interface RatingChange {
  game: string;
  rated_at: number;
  won: boolean;
  before: number;
  after: number;
}
export interface Leader {
  id: string;
  name: string;
  rating: number;
  games: number;
}
export interface SignIns {
  passkeys: Passkey[];
  devices: Device[];
  /**
   * Only at an https address, or at localhost.
   */
  allows_passkeys: boolean;
}
export interface Passkey {
  id: string;
  /**
   * The kind of device on which it was made.
   */
  label: string;
  made_at: number;
}
export interface Device {
  id: string;
  label: string | null;
  seen_at: number | null;
  is_this: boolean;
}
export interface PushKey {
  /**
   * The `applicationServerKey` to subscribe with.
   */
  key: string;
}
export interface NewOffer {
  terms: Terms | null;
  days: (1 | 3 | 7) | null;
  friends: string[];
}
export interface Acceptance {
  fingerprint: string;
  value: string;
}
export interface SlowMove {
  after: number;
  action: Discard | Play | Claim;
  next_value: string;
}
export interface Seen {
  number: number;
}
/**
 * Give one of the two.
 */
export interface NewNote {
  text: string;
  phrase:
    | (
        | "hello"
        | "good_luck"
        | "nice_hand"
        | "well_played"
        | "ouch"
        | "one_moment"
        | "thanks"
        | "good_game"
      )
    | null;
}
export interface PushSubscription {
  endpoint: string;
  p256dh: string;
  auth: string;
}
export interface Credential {
  credential: {
    [k: string]: unknown;
  };
}
/**
 * Likewise, for clubs.
 */
export interface Clubs {
  night_results: NightResults;
  season: Season;
  imported_results: ImportedResults;
  new_club: NewClub;
  joining: Joining;
  member_change: MemberChange;
  night_options: NightOptions;
  new_night: NewNight;
  check_in: CheckIn;
  board_score: BoardScore;
  new_ruling: NewRuling;
  new_season: NewSeason;
}
export interface NightResults {
  night: ClubNight;
  games: ClubGame[];
  corrections: Correction[];
}
export interface Correction {
  made_at: number;
  organiser: string;
  ruling: "result" | "forfeit" | "void" | "restart";
  players: Person[];
  before: FinalScore | null;
  after: FinalScore | null;
}
export interface FinalScore {
  winner: number;
  loser_score: number;
}
export interface Season {
  number: number;
  latest: number;
  standings: SeasonStanding[];
  nights: ListedNight[];
}
export interface SeasonStanding {
  id: string;
  name: string;
  place: number;
  season_points: number;
  card: Scorecard;
  nights: number;
}
export interface ListedNight {
  id: string;
  title: string;
  players: number;
  /**
   * Empty until it is over.
   */
  winners: string[];
}
export interface ImportedResults {
  nights: number;
  games: number;
  /**
   * The names that were new to the club.
   */
  members: string[];
  /**
   * The nights that the season had already.
   */
  passed_over: string[];
}
export interface NewClub {
  name: string;
  own_name: string;
}
export interface Joining {
  name: string;
  is_listed: boolean;
}
export interface MemberChange {
  name: string | null;
  is_organiser: boolean | null;
  has_phone: false | null;
}
export interface NightOptions {
  games_each: number;
  venue: "boards" | "online" | "both";
  odd: "bye" | "quincy";
  best_of: (3 | 5 | 7) | null;
}
export interface NewNight {
  games_each: number;
  venue: "boards" | "online" | "both";
  odd: "bye" | "quincy";
  best_of: (3 | 5 | 7) | null;
  title: string;
}
export interface CheckIn {
  where: "board" | "online" | "left";
}
export interface BoardScore {
  winner: number;
  loser_score: number;
}
export interface NewRuling {
  ruling: "result" | "forfeit" | "void" | "restart";
  winner: number | null;
  loser_score: number | null;
}
export interface NewSeason {
  after: number;
}
/**
 * Likewise, for the lessons and the analysis board.
 */
export interface Lessons {
  courses: Courses;
  lesson: Lesson;
  analysis_board: Analysis;
  pegging: Pegging;
  played_on: PlayedOn;
  stance: Stance;
  chances: Chances;
}
export interface Courses {
  courses: Course[];
}
export interface Course {
  id: string;
  title: string;
  about: string;
  lessons: LessonTitle[];
}
export interface LessonTitle {
  id: string;
  title: string;
}
export interface Lesson {
  id: string;
  title: string;
  steps: LessonStep[];
  /**
   * Null at the end of a course.
   */
  following: LessonTitle | null;
  course: string;
}
export interface LessonStep {
  say: string;
  /**
   * For the right answer. Without it, the next step follows at once.
   */
  praise: string;
  ask: "next" | "choose" | "pick" | "throw" | "cut" | "lay" | "go";
  /**
   * All that can be given. To `pick`, find every right one.
   */
  answers: LessonAnswer[];
  /**
   * Null until the lessons have said what a dealer is.
   */
  dealer: number | null;
  pegs: Pegs[];
  cards: string[];
  /**
   * What `cards` are.
   */
  whose: string;
  starter: string | null;
  pile: Played[];
  /**
   * Null outside the play.
   */
  count: number | null;
  crib_holds: number;
}
export interface LessonAnswer {
  /**
   * Cards in order, or an option.
   */
  given: string[];
  /**
   * Empty if it is right.
   */
  why_not: string;
}
export interface Analysis {
  /**
   * How many of the entries.
   */
  taken: number;
  /**
   * Why the next one is impossible.
   */
  refusal: string;
  wanted: "hand" | "throw" | "starter" | "play" | "their_hand" | "crib" | "nothing";
  turn: number;
  can_skip: boolean;
  can_say_go: boolean;
  can_keep: boolean;
  deal: number;
  dealer: number;
  scores: number[];
  winner: number | null;
  hand: string[];
  thrown: string[];
  /**
   * Those entered so far of `their_hand` or the `crib`.
   */
  shown: string[];
  starter: string | null;
  pile: Played[];
  count: number;
  /**
   * Of this deal, or until its starter is cut, of the last.
   */
  sheet: Scoring[];
  advice: Advice | null;
  /**
   * Why there is no advice, if there would be.
   */
  withheld: string;
}
export interface Scoring {
  /**
   * A `point` is the one for a go.
   */
  what: "starter" | "play" | "go" | "point" | "hand" | "crib";
  seat: number;
  cards: string[];
  count: number;
  lines: Line[];
}
export interface Advice {
  /**
   * Empty for a choice that is due. Otherwise it is about the one just made.
   */
  chosen: string[];
  estimated: boolean;
  throws: Throw[];
  plays: CardAdvice[];
  holdings: Holding[];
}
export interface CardAdvice {
  card: string;
  win: number;
  /**
   * Your mean pegs less theirs, from this card to the end of the play.
   */
  points: number;
  mark: "best" | "close" | "moot" | "slip" | "mistake" | "blunder";
  why: string;
  /**
   * A sentence for each likely one.
   */
  replies: string[];
}
export interface Holding {
  seat: number;
  /**
   * From ace to king, the chance that they hold one.
   */
  ranks: number[];
}
export interface Pegging {
  cards: PeggedCard[];
}
export interface PeggedCard {
  card: string;
  count: number;
  points: number;
  lines: Line[];
}
export interface PlayedOn {
  /**
   * To send with the next request.
   */
  moves: string;
  updates: Update[];
  hint: HintGiven | null;
  snapshot: Snapshot;
  sheet: ScoreSheet;
}
export interface Stance {
  lean: "on" | "off" | "even";
  win: number;
  words: string;
}
export interface Chances {
  /**
   * By your score, and then theirs.
   */
  thousandths: number[][];
}
export interface DeviceGame {
  id: string;
  level: Level;
  seed: string;
  rules: DeviceRules;
  match: DeviceMatch | null;
  log: [number, Cut | Discard | Play | Go | Claim | Next | Undo | Hint | Abandon][];
  started_at: number;
  ended_at: number;
  sent_at: number;
}
export interface DeviceRules {
  own_count: boolean[];
  muggins: boolean;
  skunks: boolean;
  solo: boolean;
  game: "six-card" | "five-card" | "three-hand" | "partners";
  target: number;
  first_dealer: number | null;
}
/**
 * As it stood when this game began.
 */
export interface DeviceMatch {
  kind: "best_of" | "points";
  length: number;
  tally: number[];
  number: number;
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

/** Each game to its usual target, and then to the shorter one if it has one. */
export const VARIANTS: readonly Variant[] = [
  {
    game: "six-card",
    target: 121,
    seats: 2,
    sides: 2,
    dealt: 6,
    discards: 2,
    kept: 4,
    from_pack: 0,
    for_last: 0,
    one_count: false,
    skunk_line: 91,
    double_skunk_line: 61,
  },
  {
    game: "six-card",
    target: 61,
    seats: 2,
    sides: 2,
    dealt: 6,
    discards: 2,
    kept: 4,
    from_pack: 0,
    for_last: 0,
    one_count: false,
    skunk_line: 31,
    double_skunk_line: null,
  },
  {
    game: "five-card",
    target: 61,
    seats: 2,
    sides: 2,
    dealt: 5,
    discards: 2,
    kept: 3,
    from_pack: 0,
    for_last: 3,
    one_count: true,
    skunk_line: 31,
    double_skunk_line: null,
  },
  {
    game: "three-hand",
    target: 121,
    seats: 3,
    sides: 3,
    dealt: 5,
    discards: 1,
    kept: 4,
    from_pack: 1,
    for_last: 0,
    one_count: false,
    skunk_line: 91,
    double_skunk_line: 61,
  },
  {
    game: "three-hand",
    target: 61,
    seats: 3,
    sides: 3,
    dealt: 5,
    discards: 1,
    kept: 4,
    from_pack: 1,
    for_last: 0,
    one_count: false,
    skunk_line: 31,
    double_skunk_line: null,
  },
  {
    game: "partners",
    target: 121,
    seats: 4,
    sides: 2,
    dealt: 5,
    discards: 1,
    kept: 4,
    from_pack: 0,
    for_last: 0,
    one_count: false,
    skunk_line: 91,
    double_skunk_line: 61,
  },
  {
    game: "partners",
    target: 61,
    seats: 4,
    sides: 2,
    dealt: 5,
    discards: 1,
    kept: 4,
    from_pack: 0,
    for_last: 0,
    one_count: false,
    skunk_line: 31,
    double_skunk_line: null,
  },
];
/** For screens that have no game of their own to ask. */
export const USUAL_GAME = VARIANTS[0];
export const BEST_OF = [3, 5, 7];
export const MATCH_POINTS = { least: 2, most: 21 };
