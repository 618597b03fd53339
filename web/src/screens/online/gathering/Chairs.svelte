<!-- @component Who has come to a table of three or four. The host arranges it here, and starts. -->
<script lang="ts">
  import { Attempt } from "../../../api/attempt.svelte";
  import type { Gathering, Person } from "../../../api/protocol";
  import type { Outgoing } from "../../../api/transport";
  import { me } from "../../../player/guest.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { doubleTap } from "../../../ui/doubleTap.svelte";
  import { isolated, shortened } from "../../../ui/names";
  import { screen } from "../../../ui/screen.svelte";
  import { flagTab } from "../attention";
  import Confirm from "../Confirm.svelte";
  import { earlyTaps } from "../earlyTaps.svelte";
  import { lobby } from "../lobby/lobby.svelte";
  import { termsName } from "../terms/terms";
  import { arrangement, chairsLeft, COMPUTER, isEmpty, movedRound, nameIn } from "./chairs";
  import { gathering } from "./gathering.svelte";
  import RoundTable from "./RoundTable.svelte";

  const { table }: { table: Gathering } = $props();
  const { chairs, terms } = $derived(table);
  const { isHost } = $derived(gathering);
  const host = $derived(nameIn(chairs[0]));
  const full = $derived(!chairs.some(isEmpty));
  const friends = $derived(chairs.slice(1).flatMap(({ person }) => person ?? []));
  const next = $derived.by(() => {
    if (!isHost) return full ? `Waiting for ${host} to start.` : chairsLeft(chairs);
    return full
      ? "Every chair is taken, so you can start."
      : "Wait for friends, or add computer players.";
  });
  $effect(() => (isHost && full ? flagTab("Ready to start") : undefined));

  const attempt = new Attempt();
  const friendsHere = $derived(friends.length);
  const taps = earlyTaps(() => friendsHere);
  const busy = $derived(taps.ignored || attempt.busy);
  /** The friend who may be turned away, or all of them. */
  let asking = $state.raw<Person | "all" | null>(null);

  function send(message: Outgoing): void {
    asking = null;
    doubleTap.guard();
    void attempt.make(message);
  }

  function press(seat: number): void {
    const { person, computer } = chairs[seat];
    if (person) return void (asking = person);
    const arranged = arrangement(chairs);
    arranged[seat] = computer ? null : COMPUTER;
    send({ type: "arrange", chairs: arranged });
  }

  function callOff(): void {
    if (friends.length && !asking) asking = "all";
    else send({ type: "withdraw_invite" });
  }
</script>

<Dialog
  title={isHost ? "Your table" : "Waiting to start"}
  width={screen.upright ? 26 : 42}
  onclose={() => taps.ignored || (gathering.shown = false)}
>
  <div class={["chairs", screen.shape]}>
    <h3>{termsName(terms)}</h3>
    <div class="round">
      <RoundTable
        {chairs}
        own={chairs.findIndex(({ person }) => person?.id === me.guest!.id)}
        {busy}
        onpress={isHost ? press : undefined}
        onswap={() => send({ type: "arrange", chairs: movedRound(arrangement(chairs)) })}
      />
    </div>
    <p aria-live="polite">
      {#if attempt.failure}<b>{attempt.failure.message}</b>{:else}{next}{/if}
    </p>
  </div>
  {#snippet actions()}
    <div class={["answers", screen.shape]}>
      {#if isHost}
        <Button
          tone="gold"
          disabled={!full}
          {busy}
          onclick={() => send({ type: "start_table", chairs: arrangement(chairs) })}
        >
          Start
        </Button>
        <Button tone={full ? "cream" : "gold"} {busy} onclick={() => (gathering.linkTo = terms)}>
          Show the link
        </Button>
        <Button {busy} onclick={callOff}>Call it off</Button>
      {:else}
        <Button {busy} onclick={() => lobby.stopWaiting()}>Stop waiting</Button>
      {/if}
    </div>
  {/snippet}
</Dialog>

{#if asking === "all"}
  <Confirm
    title="Call it off?"
    no="Keep the table"
    yes="Send them away"
    onyes={callOff}
    onno={() => (asking = null)}
  >
    Those who have come will be told, and your link will stop working.
  </Confirm>
{:else if asking}
  {const { id, name } = $derived(asking)}
  <Confirm
    title="Turn them away?"
    no="Let them stay"
    yes="Turn away"
    onyes={() => send({ type: "answer_invite", guest: id, accept: false })}
    onno={() => (asking = null)}
  >
    {isolated(shortened(name))} will be told that you declined, and the chair will be empty.
  </Confirm>
{/if}

<style>
  .chairs {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.5rem;
    margin: -0.4rem 0;
    text-align: center;
    text-wrap: balance;
  }
  h3 {
    font-size: 1.1rem;
    font-weight: 800;
  }
  p {
    min-height: 2.4em;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .wide p {
    min-height: 0;
  }
  b {
    color: #8f2416;
  }
  .chairs.low {
    grid-template: 1fr 1fr / minmax(0, 3.2fr) minmax(0, 1fr);
    & .round {
      grid-area: 1 / 1 / 3;
    }
    & h3 {
      align-self: end;
    }
  }
  .answers {
    --button-pad: 0.3em;
    display: grid;
    flex: 1;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.6rem;
  }
  .answers.tall {
    grid-auto-flow: row;
    grid-template-columns: 1fr 1fr;
    & > :global(:first-child) {
      grid-column: 1 / -1;
    }
  }
</style>
