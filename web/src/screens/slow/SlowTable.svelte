<!-- @component The table of a slow game: its clock in words, notes, and the way to the next game. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Attempt } from "../../api/attempt.svelte";
  import type { SlowTable } from "../../api/protocol";
  import { me } from "../../player/guest.svelte";
  import { inbox } from "../../player/inbox.svelte";
  import { notices } from "../../player/notices.svelte";
  import { push } from "../../player/push.svelte";
  import Scores from "../../table/scoring/Scores.svelte";
  import type { Player } from "../../table/seating";
  import Table from "../../table/Table.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import CommonTools from "../../ui/controls/CommonTools.svelte";
  import IconButton from "../../ui/controls/IconButton.svelte";
  import { dialogs } from "../../ui/dialog/open.svelte";
  import { router } from "../../ui/router.svelte";
  import { flagTab } from "../online/attention";
  import { secondsLeft, type Timed } from "../online/clock";
  import Confirm from "../online/Confirm.svelte";
  import { Company } from "../online/table/company";
  import { Notes } from "../online/talk/notes.svelte";
  import Talk from "../online/talk/Talk.svelte";
  import { quincy } from "../quincy/game.svelte";
  import AskToNotify from "./AskToNotify.svelte";
  import Ending from "./Ending.svelte";
  import type { SlowGame } from "./game.svelte";
  import { timeLeft } from "./words";

  /** Where another player is at the table too, their answer comes within this. */
  const QUIET = 2500;

  const { game, details }: { game: SlowGame; details: Timed<SlowTable> } = $props();
  const { gameState, id } = untrack(() => game);
  const view = $derived(gameState.view!);
  const decided = $derived(!!gameState.sync.latest?.result);

  const company = $derived.by(() => {
    const seated = { here: true, left: false, rematch: false };
    const players = details.players.map((person) => person && { ...person, ...seated });
    return new Company({ seat: details.seat, players }, view.computers);
  });
  const notes = new Notes(id, (seat) => company.at(seat)?.called);

  const players = $derived(
    view.computers.map((computer, seat): Player => {
      const person = company.at(seat);
      if (computer) return { name: computer, inPlaceOf: person?.called };
      if (!person) return { name: me.name };
      return {
        name: person.name,
        called: person.called,
        seed: person.id,
        unhurried: true,
        says: notes.saidBy(seat),
      };
    }),
  );

  /** It is another person's turn, and nothing is going on. */
  let resting = $state(false);
  const waiting = $derived(
    !game.isBehind && !view.move && view.waiting_for.some((seat) => !view.computers[seat]),
  );
  $effect(() => {
    resting = waiting && !untrack(() => game.hasMoved);
    if (!waiting) return;
    const timer = setTimeout(() => (resting = true), QUIET);
    return () => clearTimeout(timer);
  });

  const advice = $derived.by(() => {
    const { seconds, receivedAt, is_urgent } = details;
    const left = () => timeLeft(secondsLeft(seconds!, receivedAt));
    if (is_urgent && view.move && !game.isBehind)
      return { reason: `Your move, within ${left()}, or you forfeit.`, cards: [] };
    if (!resting || !waiting) return null;
    const [one, ...more] = view.waiting_for.filter((seat) => !view.computers[seat]);
    const who = more.length ? "The others have" : `${company.called(one)} has`;
    const clock = `${who} ${seconds === null ? "yet" : left()} to move.`;
    return { reason: `${clock} You can come back later.`, cards: [] };
  });

  const due = $derived(!!gameState.sync.latest?.move);
  $effect(() => (due ? flagTab("Your move") : undefined));

  const next = $derived(inbox.after(id));
  let open = $state<"scores" | "talk" | "leaving" | null>(null);
  const close = () => (open = null);

  let hasAsked = $state(false);
  const leaving = new Attempt();
  async function giveUp(): Promise<void> {
    if (!(await leaving.make(() => game.giveUp()))) notices.warn(leaving.failure!.message);
    close();
  }
</script>

<Table {gameState} {players} {advice} keys={{ l: () => (open = "scores") }}>
  {#snippet toolbar()}
    {#if !decided}<IconButton icon="flag" label="Give up" onclick={() => (open = "leaving")} />{/if}
    <CommonTools />
  {/snippet}
  {#snippet shelf()}
    <Button icon="home" onclick={() => quincy.goToTitle()}>Home</Button>
    <Button
      icon="chat"
      tone={notes.unread.length ? "gold" : "cream"}
      onclick={() => (open = "talk")}
    >
      {notes.unread.length ? "Read" : "Say"}
    </Button>
    <Button icon="scores" onclick={() => (open = "scores")}>Scores</Button>
    {#if game.isBehind && !game.hasMoved}
      <Button onclick={() => game.skip()}>Skip</Button>
    {:else if next && !view.move && !game.isBehind && !details.next_game}
      <Button tone="gold" onclick={() => router.go(`/slow/${next.id}`, { replace: true })}>
        Other game
      </Button>
    {:else}
      <Button icon="menu" onclick={() => dialogs.open("menu")}>Menu</Button>
    {/if}
  {/snippet}
  {#snippet ending()}<Ending {game} {details} {company} />{/snippet}
</Table>

{#if open === "scores"}
  <Scores {gameState} {players} onclose={close} />
{:else if open === "talk"}
  <Talk people={company.people} {notes} say={(phrase) => notes.write({ phrase })} onclose={close} />
{:else if open === "leaving"}
  <Confirm
    title="Give up this game?"
    no="Keep playing"
    onno={close}
    yes="Give it up"
    onyes={giveUp}
    busy={leaving.busy}
  >
    {#if company.isTwo}You forfeit the game{view.match ? " and the match," : ""} and {company.names} wins.
    {:else}A computer player takes your chair{view.leaving_loses
        ? ", and it counts as your loss"
        : ""}.{/if}
    To stop for now, press Home instead.
  </Confirm>
{:else if resting && game.hasMoved && push.worthAsking && !hasAsked}
  <AskToNotify onclose={() => (hasAsked = true)} />
{/if}
