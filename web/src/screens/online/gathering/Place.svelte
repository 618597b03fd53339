<!-- @component One chair at a table being filled. For the host it is a button, which says what it does. -->
<script lang="ts">
  import type { Chair } from "../../../api/protocol";
  import ComputerPlayer from "../../../art/characters/ComputerPlayer.svelte";
  import type { ComputerName } from "../../../art/characters/names";
  import Visitor from "../../../art/characters/Visitor.svelte";
  import EmptyChair from "../../../art/scenery/EmptyChair.svelte";
  import { screen } from "../../../ui/screen.svelte";
  import { nameIn } from "./chairs";

  interface Props {
    chair: Chair;
    /** What its sitter is to this player, if anything. */
    role?: string;
    where: string;
    busy: boolean;
    onpress?: () => void;
  }
  const { chair, role, where, busy, onpress }: Props = $props();
  const { person, computer } = $derived(chair);

  const name = $derived(nameIn(chair) || "Empty");
  const action = $derived(person ? "Turn away" : computer ? "Take out" : "Add computer");
  const about = $derived(
    [name, computer && "a computer player", role?.toLowerCase() ?? where]
      .filter(Boolean)
      .join(", "),
  );
</script>

{#snippet sitter()}
  <span class="face">
    {#if person}
      <Visitor seed={person.id} portrait />
    {:else if computer}
      <ComputerPlayer name={computer as ComputerName} portrait />
    {:else}
      <EmptyChair />
    {/if}
  </span>
  <span class="who">
    {#if role || computer}<small>{role ?? "Computer"}</small>{/if}
    <bdi>{name}</bdi>
  </span>
{/snippet}

{#if onpress}
  <button
    type="button"
    class={["place", screen.shape]}
    aria-label="{action}: {about}"
    aria-disabled={busy || undefined}
    onclick={() => busy || onpress()}
  >
    {@render sitter()}
    <span class="action">{action}</span>
  </button>
{:else}
  <div class={["place", screen.shape]} role="img" aria-label={about}>{@render sitter()}</div>
{/if}

<style>
  .place {
    --face: 3rem;
    display: grid;
    grid-template-columns: var(--face) minmax(0, 1fr);
    align-items: center;
    width: 100%;
    padding-top: 0.15rem;
    overflow: clip;
    border: 1px solid #7d6340;
    border-radius: 0.55rem;
    background: var(--card);
    box-shadow: 0 0.1rem 0.3rem #0005;
    line-height: 1.1;
  }
  .tall {
    grid-template-columns: 100%;
  }
  .short,
  .low {
    --face: 2.3rem;
  }
  .face {
    display: block;
    justify-self: center;
    width: var(--face);
    height: var(--face);
    overflow: clip;
  }
  .who {
    display: grid;
    grid-template-columns: 100%;
    padding: 0.1rem 0.15rem;
  }
  small {
    margin: 0 -0.15rem;
    color: #8f2416;
    font-size: max(11.5px, 0.78rem);
    font-weight: 700;
  }
  bdi {
    font-weight: 800;
    overflow-wrap: anywhere;
  }
  .action {
    grid-column: 1 / -1;
    padding: 0.25rem 0;
    border-top: 1px solid #7d6340;
    background: #f3dfae;
    font-size: max(12px, 0.82rem);
    font-weight: 700;
  }
</style>
