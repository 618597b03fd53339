<!-- @component The table with other people at it: their phrases, the countdowns and Leave. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { OnlineTable } from "../../../api/protocol";
  import { socket } from "../../../api/socket.svelte";
  import { me } from "../../../player/guest.svelte";
  import { notices } from "../../../player/notices.svelte";
  import Scores from "../../../table/scoring/Scores.svelte";
  import { Seating, type Player } from "../../../table/seating";
  import Table from "../../../table/Table.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import CommonTools from "../../../ui/controls/CommonTools.svelte";
  import { dialogs } from "../../../ui/dialog/open.svelte";
  import ClubEnding from "../../club/calls/ClubEnding.svelte";
  import { Computers } from "../../quincy/remarks/computers.svelte";
  import { flagTab, nudge } from "../attention";
  import { secondsLeft, type Timed } from "../clock";
  import { Notes } from "../talk/notes.svelte";
  import { isBlocked, isMuted, PHRASES } from "../talk/phrases";
  import Talk from "../talk/Talk.svelte";
  import { sentence, type Companion } from "./company";
  import { mostUrgent, warning } from "./countdowns";
  import Ending from "./Ending.svelte";
  import Leaving from "./Leaving.svelte";
  import GamesWon from "./GamesWon.svelte";
  import { online } from "./game.svelte";
  import Replaced from "./Replaced.svelte";

  const PHRASE_STAYS = 8000;
  const SENT_STAYS = 2500;
  const LAST_CALL = 10;
  /** Long enough for a count's guard against a double tap to have passed. */
  const GLANCE = 500;

  const { details }: { details: Timed<OnlineTable> } = $props();
  const { gameState } = online;
  const view = $derived(gameState.view!);
  const over = $derived(view.phase === "over");
  const company = $derived(online.company!);

  const computers = new Computers(gameState);
  $effect(() => computers.listen());

  const game = untrack(() => details.game);
  const notes = new Notes(game, (seat) => online.company?.at(seat)?.called);

  let open = $state<"scores" | "talk" | null>(null);
  let heard = $state.raw<{ seat: number; words: string } | null>(null);
  let sent = $state.raw<object | null>(null);

  $effect(() =>
    socket.listen((message) => {
      if (message.type !== "said" || message.game !== details.game) return;
      const words = PHRASES[message.phrase];
      const mine = message.seat === view.seat;
      if (mine) sent = message;
      else heard = { seat: message.seat, words };
      notices.announce(`${mine ? "You say" : `${company.called(message.seat)} says`}: ${words}`);
    }),
  );
  $effect(() => (heard ? after(PHRASE_STAYS, () => (heard = null)) : undefined));
  $effect(() => (sent ? after(SENT_STAYS, () => (sent = null)) : undefined));

  function after(wait: number, run: () => void): () => void {
    const timer = setTimeout(run, wait);
    return () => clearTimeout(timer);
  }

  // Without a connection there is no knowing whether a countdown still runs.
  const running = $derived(socket.status === "open" && !online.decided);
  const countdown = $derived(running ? mostUrgent(details.countdowns, view.seat) : undefined);
  const mine = $derived(countdown?.seat === view.seat);
  const left = $derived(countdown ? secondsLeft(countdown.seconds, details.receivedAt) : 0);
  const advice = $derived(
    countdown && {
      reason: warning(countdown, company, left, online.begun),
      cards: [],
      ticking: true,
      absence: countdown.why === "absent",
    },
  );

  // It is read out as it starts, and once more near its end.
  const call = $derived(countdown ? `${countdown.why} ${countdown.seat} ${left <= LAST_CALL}` : "");
  $effect(() => {
    if (!call) return;
    untrack(() => {
      notices.announce(warning(countdown!, company, left, online.begun));
      if (!mine || countdown!.why !== "stalled") return;
      gameState.catchUp();
      dialogs.close();
      online.playOn();
      open = null;
      nudge();
    });
  });

  let wereAway: string[] = [];
  $effect(() => {
    const back = company.staying.filter(({ id, here }) => here && wereAway.includes(id));
    wereAway = company.staying.filter(({ here }) => !here).map(({ id }) => id);
    if (back.length) untrack(() => notices.announce(sentence(back, "is back.", "are back.")));
  });

  // A reader who is being waited for gets each count whole, whatever their speed setting.
  const hurried = $derived(mine && gameState.revealed !== null);
  $effect(() => (hurried ? after(GLANCE, () => gameState.showAll()) : undefined));

  const due = $derived(!!view.move);
  $effect(() => (due ? flagTab("Your move") : undefined));

  function saidBy(person: Companion): string {
    if (!person.here || isMuted(person) || isBlocked(person)) return "";
    if (heard?.seat === person.seat) return heard.words;
    if (notes.saidBy(person.seat)) return notes.saidBy(person.seat);
    if (!over || !person.rematch || !company.isTwo) return "";
    return online.inMatch ? "Ready when you are." : "A rematch?";
  }

  function playerIn(computer: string | null, seat: number): Player {
    const person = company.at(seat);
    if (computer) {
      // What a person says comes first.
      const says = heard ? "" : computers.remarkOf(seat);
      return { name: computer, mood: computers.moodOf(seat), says, inPlaceOf: person?.called };
    }
    if (!person) return { name: me.name };
    const { name, called, id, here, left, rematch } = person;
    const gone = over && (left || (!here && company.isTwo && !online.inMatch));
    const tag = over && rematch && !company.isTwo ? "ready" : undefined;
    return { name, called, seed: id, says: saidBy(person), tag, away: !here, gone };
  }

  const players = $derived(view.computers.map(playerIn));
  const listening = $derived(company.staying.some(({ seat }) => !players[seat].gone));
</script>

<div class={{ ticking: countdown, urgent: mine && countdown?.why === "stalled" }}>
  <Table {gameState} {players} {advice} keys={{ l: () => (open = "scores") }}>
    {#snippet toolbar()}
      {#if !view.match && !details.club}
        <GamesWon
          tally={details.tally}
          seating={new Seating(players, view.seat, gameState.variant)}
          {over}
        />
      {/if}
      <CommonTools />
    {/snippet}
    {#snippet shelf()}
      <Button
        icon={sent ? "check" : "chat"}
        tone={notes.unread.length ? "gold" : "cream"}
        disabled={!listening && !notes.all.length}
        onclick={() => (open = "talk")}
      >
        {notes.unread.length ? "Read" : sent ? "Sent" : "Say"}
      </Button>
      <Button icon="scores" onclick={() => (open = "scores")}>Scores</Button>
      <Button icon="menu" onclick={() => dialogs.open("menu")}>Menu</Button>
      <!-- Hidden while it is being confirmed, so that only one button is named Leave. -->
      <Button
        icon="leave"
        aria-hidden={online.confirming || undefined}
        busy={online.leaving}
        onclick={() => online.askToLeave()}
      >
        Leave
      </Button>
    {/snippet}
    {#snippet ending()}
      {#if details.club}<ClubEnding {game} club={details.club} />{:else}<Ending {game} />{/if}
    {/snippet}
  </Table>
</div>

{#if open === "scores"}
  <Scores {gameState} {players} onclose={() => (open = null)} />
{:else if open === "talk"}
  <Talk
    people={company.people}
    {notes}
    say={(phrase) => socket.ask({ type: "say", game, phrase })}
    onclose={() => (open = null)}
  />
{/if}
{#if online.confirming}
  <Leaving />
{:else if online.newlyReplaced.length}
  <Replaced people={online.newlyReplaced} view={gameState.sync.latest!} />
{/if}

<style>
  /* The countdown comes first, and any prompt that shares its paper stands under it. */
  .ticking :global([data-note]) {
    display: grid;
    box-shadow:
      inset 0 0 0 2px var(--red),
      var(--raised);
    font-weight: 800;
    text-align: center;
    text-wrap: balance;
  }
  .ticking :global([data-note] > b) {
    order: 1;
    margin-top: 0.15em;
    padding-top: 0.1em;
    border-top: 1px solid var(--rule);
    font-weight: 600;
  }
  .ticking :global([data-note] > span) {
    display: none;
  }
  .urgent :global([data-note]) {
    color: #fff;
    background: #9c2d1f;
    box-shadow:
      inset 0 0 0 2px var(--gold-light),
      var(--raised);
  }
</style>
