<!-- @component What has been written at this table, and between friends a field to write more. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Attempt } from "../../../api/attempt.svelte";
  import type { Note } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import Failure from "../../../ui/page/Failure.svelte";
  import Rows from "../../../ui/page/Rows.svelte";
  import Confirm from "../Confirm.svelte";
  import { wordsOf, type Notes } from "./notes.svelte";
  import type { Listener } from "./Talk.svelte";

  const LONGEST = 200;
  const FIRST_SHOWN = 3;

  interface Props {
    notes: Notes;
    people: readonly Listener[];
    canWrite: boolean;
  }
  const { notes, people, canWrite }: Props = $props();
  const id = $props.id();

  let most = $state(untrack(() => Math.max(FIRST_SHOWN, notes.unread.length)));
  let typed = $state("");
  let reporting = $state.raw<Note | null>(null);
  const attempt = new Attempt();

  $effect(() => void (notes.all.length && untrack(() => notes.markRead())));

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = typed;
    if (attempt.busy || !text.trim()) return;
    if ((await attempt.make(() => notes.write({ text }))) && typed === text) typed = "";
  }

  async function report(note: Note): Promise<void> {
    await attempt.make(() => notes.report(note));
    reporting = null;
  }
</script>

{#if notes.all.length || canWrite}
  <section>
    {#if notes.all.length > most}
      <Button onclick={() => (most = Infinity)}>Earlier notes</Button>
    {/if}
    {#if notes.all.length}
      <Rows label="Notes">
        {#each notes.all.slice(-most) as note (note.id)}
          {const author = $derived(people.find(({ seat }) => seat === note.seat))}
          <li>
            <p><small>{author?.called ?? "You"}</small> <bdi>{wordsOf(note)}</bdi></p>
            {#if author && !note.is_phrase}
              <Button disabled={note.reported} onclick={() => (reporting = note)}>
                {note.reported ? "Reported" : "Report"}
              </Button>
            {/if}
          </li>
        {/each}
      </Rows>
    {/if}
    {#if canWrite}
      <form onsubmit={send}>
        <label for={id}>Write a note{people.length > 1 ? " to your friends here" : ""}</label>
        <input
          {id}
          class="field"
          dir="auto"
          autocomplete="off"
          maxlength={LONGEST}
          bind:value={typed}
        />
        <Button type="submit" tone="gold" busy={attempt.busy}>Send</Button>
      </form>
    {/if}
    <Failure {attempt} />
  </section>
{/if}

{#if reporting}
  <Confirm
    title="Report this note?"
    no="No"
    onno={() => (reporting = null)}
    yes="Report it"
    onyes={() => report(reporting!)}
    busy={attempt.busy}
  >
    Whoever runs this site will see the note, with your name and its writer’s.
  </Confirm>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.3rem;
    margin-bottom: 0.9rem;
    padding-bottom: 0.9rem;
    border-bottom: 1px solid var(--rule);
  }
  bdi {
    font-size: 1.1rem;
    font-weight: 600;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.2rem 0.5rem;
  }
  label {
    grid-column: 1 / -1;
    font-weight: 800;
  }
</style>
