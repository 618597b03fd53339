<!-- @component The table with another player in the chair: their phrases, the countdowns and Leave. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { OnlineTable } from "../../../api/protocol";
  import { socket } from "../../../api/socket.svelte";
  import { me } from "../../../player/guest.svelte";
  import { notices } from "../../../player/notices.svelte";
  import Scores from "../../../table/scoring/Scores.svelte";
  import { other } from "../../../table/state/steps";
  import Table from "../../../table/Table.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import CommonTools from "../../../ui/controls/CommonTools.svelte";
  import { dialogs } from "../../../ui/dialog/open.svelte";
  import { flagTab, nudge } from "../attention";
  import { secondsLeft, type Timed } from "../clock";
  import { mostUrgent, warning } from "./countdowns";
  import Ending from "./Ending.svelte";
  import Leaving from "./Leaving.svelte";
  import GamesWon from "./GamesWon.svelte";
  import { online } from "./game.svelte";
  import { PHRASES } from "./phrases";
  import Talk from "./Talk.svelte";

  const PHRASE_STAYS = 8000;
  const SENT_STAYS = 2500;
  const LAST_CALL = 10;
  /** Long enough for a count's guard against a double tap to have passed. */
  const GLANCE = 500;

  const { details }: { details: Timed<OnlineTable> } = $props();
  const { gameState } = online;
  const view = $derived(gameState.view!);
  const over = $derived(view.phase === "over");

  let open = $state<"scores" | "talk" | null>(null);
  let heard = $state.raw<{ words: string } | null>(null);
  let sent = $state.raw<object | null>(null);

  $effect(() =>
    socket.listen((message) => {
      if (message.type !== "said" || message.game !== details.game) return;
      const words = PHRASES[message.phrase];
      const mine = message.seat === view.seat;
      if (mine) sent = message;
      else heard = { words };
      notices.announce(`${mine ? "You say" : `${online.opponent} says`}: ${words}`);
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
      reason: warning(countdown, mine, online.opponent, left, online.begun),
      cards: [],
      ticking: true,
      absence: countdown.why === "absent",
    },
  );

  // It is read out as it starts, and once more near its end.
  const call = $derived(countdown ? `${countdown.why} ${mine} ${left <= LAST_CALL}` : "");
  $effect(() => {
    if (!call) return;
    untrack(() => {
      notices.announce(warning(countdown!, mine, online.opponent, left, online.begun));
      if (!mine || countdown!.why !== "stalled") return;
      gameState.catchUp();
      dialogs.close();
      open = null;
      nudge();
    });
  });

  const away = $derived(!online.rival!.here);
  let wasAway = false;
  $effect(() => {
    const back = wasAway && !away;
    wasAway = away;
    if (back) untrack(() => notices.announce(`${online.opponent} is back.`));
  });

  // A reader who is being waited for gets each count whole, whatever their speed setting.
  const hurried = $derived(mine && gameState.revealed !== null);
  $effect(() => (hurried ? after(GLANCE, () => gameState.showAll()) : undefined));

  const due = $derived(!!view.move);
  $effect(() => (due ? flagTab("Your move") : undefined));

  const offer = $derived(over && details.players[other(view.seat)]!.rematch ? "A rematch?" : "");
  const opponent = $derived({
    name: online.rival!.name,
    called: online.opponent,
    seed: online.rival!.id,
    says: online.muted || online.blocked || away ? "" : (heard?.words ?? offer),
    gone: away && over,
  });
  const players = $derived(
    view.computers.map((_, seat) =>
      seat === view.seat ? { name: me.name } : { ...opponent, away },
    ),
  );
</script>

<div class={{ ticking: countdown, urgent: mine && countdown?.why === "stalled" }}>
  <Table {gameState} {players} {advice} keys={{ l: () => (open = "scores") }}>
    {#snippet toolbar()}
      <GamesWon tally={details.tally} seat={view.seat} {over} />
      <CommonTools />
    {/snippet}
    {#snippet shelf()}
      <Button
        icon={sent ? "check" : "chat"}
        disabled={opponent.gone}
        onclick={() => (open = "talk")}
      >
        {sent ? "Sent" : "Say"}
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
    {#snippet ending()}<Ending {details} seat={view.seat} />{/snippet}
  </Table>
</div>

{#if open === "scores"}
  <Scores {gameState} {players} onclose={() => (open = null)} />
{:else if open === "talk"}
  <Talk {details} onclose={() => (open = null)} />
{/if}
{#if online.confirming}<Leaving />{/if}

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
