<!-- @component For Settings: the players whom this one has muted or blocked, and the way to undo it. -->
<script lang="ts">
  import { muteOrBlock } from "../../player/blocking";
  import { me } from "../../player/guest.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Heading from "../../ui/dialog/Heading.svelte";

  const rows = $derived([
    ...(me.guest?.muted ?? []).map((who) => ({ ...who, kind: "mute" as const })),
    ...(me.guest?.blocked ?? []).map((who) => ({ ...who, kind: "block" as const })),
  ]);
</script>

{#if rows.length}
  <Heading>Muted and blocked</Heading>
  {#each rows as { id, name, kind } (kind + id)}
    <div>
      <bdi>{name}</bdi>
      <Button aria-label="Un{kind} {name}" onclick={() => muteOrBlock(kind, id, false)}>
        Un{kind}
      </Button>
    </div>
  {/each}
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7rem;
    gap: 0.6rem;
    align-items: center;
  }
  bdi {
    justify-self: start;
    font-weight: 800;
    overflow-wrap: anywhere;
  }
</style>
