<!-- @component Notes and phrases, and Add friend, Mute and Block for each of the others. -->
<script lang="ts" module>
  import type { Person } from "../../../api/protocol";

  export type Listener = Person & { seat: number; called: string };
</script>

<script lang="ts">
  import { Attempt } from "../../../api/attempt.svelte";
  import { inbox } from "../../../player/inbox.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { screen } from "../../../ui/screen.svelte";
  import Confirm from "../Confirm.svelte";
  import AddFriend from "./AddFriend.svelte";
  import Conversation from "./Conversation.svelte";
  import type { Notes } from "./notes.svelte";
  import { isBlocked, isMuted, PHRASES, type Phrase } from "./phrases";

  interface Props {
    people: readonly Listener[];
    notes: Notes;
    say: (phrase: Phrase) => Promise<void>;
    onclose: () => void;
  }
  const { people: everyone, notes, say, onclose }: Props = $props();
  const phrases = Object.keys(PHRASES) as Phrase[];
  const low = $derived(screen.shape === "low");

  let blocking = $state.raw<Listener | null>(null);
  const attempt = new Attempt();

  async function send(phrase: Phrase): Promise<void> {
    if (await attempt.make(() => say(phrase))) onclose();
  }

  const people = $derived(everyone.filter(({ id }) => id));
  const isTwo = $derived(people.length === 1);
  const strangers = $derived(
    people.filter((each) => inbox.standingWith(each.id) !== "friend" && !isBlocked(each)),
  );
  const canWrite = $derived(people.some(({ id }) => inbox.standingWith(id) === "friend"));
  const about = $derived.by(() => {
    const [first] = people;
    if (isTwo && isBlocked(first))
      return `${first.called} is blocked: no phrases, challenges or rematches.`;
    if (isTwo && isMuted(first))
      return `${first.called} is muted, so you will not see what they say.`;
    return "Mute hides what they say. Block also stops their challenges.";
  });
</script>

{#snippet toggle(type: "mute" | "block", person: Listener, is: boolean, verb: string)}
  <Button
    tone={type === "block" && !is ? "red" : "cream"}
    aria-label={isTwo ? undefined : `${verb} ${person.called}`}
    busy={attempt.busy}
    onclick={() =>
      type === "block" && inbox.standingWith(person.id) === "friend"
        ? (blocking = person)
        : attempt.make({ type, guest: person.id, on: !is })}
  >
    {verb}
  </Button>
{/snippet}

<Dialog title="Say something" width={low ? 44 : 26} {onclose}>
  <Conversation {notes} {people} {canWrite} />
  <div class={["phrases", { low }]}>
    {#each phrases as phrase, place (phrase)}
      <Button
        data-first={(place === 0 && !notes.all.length) || undefined}
        busy={attempt.busy}
        onclick={() => send(phrase)}
      >
        {PHRASES[phrase]}
      </Button>
    {/each}
  </div>
  {#each strangers as person (person.id)}
    <div class="stranger">
      <p>As friends, you and {person.called} could write your own notes.</p>
      <AddFriend {person} named={!isTwo} />
    </div>
  {/each}
  <div class={["quiet", { low, several: !isTwo }]}>
    <p aria-live="polite">
      {#if attempt.failure}<b>{attempt.failure.message}</b>{:else}{about}{/if}
    </p>
    {#each people as person (person.id)}
      {const [muted, blocked] = $derived([isMuted(person), isBlocked(person)])}
      {#if !isTwo}<bdi>{person.called}</bdi>{/if}
      {@render toggle("mute", person, muted, muted ? "Unmute" : "Mute")}
      {@render toggle("block", person, blocked, blocked ? "Unblock" : "Block")}
    {/each}
  </div>
</Dialog>

{#if blocking}
  <Confirm
    title="Block your friend?"
    no="No"
    onno={() => (blocking = null)}
    yes="Yes, block"
    onyes={() =>
      attempt.make({ type: "block", guest: blocking!.id, on: true }).then(() => (blocking = null))}
    busy={attempt.busy}
  >
    You and {blocking.called} will no longer be friends. <b>Mute</b> only hides what they say.
  </Confirm>
{/if}

<style>
  .phrases {
    --button-pad: 0.2em;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.65rem 0.55rem;
  }
  .phrases.low {
    grid-template-columns: repeat(4, 1fr);
  }
  .stranger {
    --button-text: 0.95rem;
    --button-pad: 0.5em;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: center;
    margin-top: 0.9rem;
    & p {
      text-align: left;
    }
  }
  .quiet {
    --button-text: 0.95rem;
    --button-pad: 0.2em;
    display: grid;
    grid-template-columns: 1fr 5.4rem 5.4rem 1fr;
    gap: 0.5rem;
    align-items: center;
    margin-top: 1rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--rule);
  }
  .quiet:not(.low, .several) > :global(button:first-of-type) {
    grid-column: 2;
  }
  .quiet:is(.low, .several) {
    grid-template-columns: minmax(0, 1fr) 5.4rem 5.4rem;
  }
  bdi {
    font-weight: 800;
    line-height: 1.1;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .several.low p {
    grid-column: 1 / -1;
  }
  .quiet:not(.low) p {
    grid-column: 1 / -1;
    min-height: 2.7em;
  }
  p {
    color: var(--ink-soft);
    font-size: 0.95rem;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  b {
    color: #8f2416;
  }
</style>
