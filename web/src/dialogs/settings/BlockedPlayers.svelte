<!-- @component For Settings: the players whom this one has muted or blocked, and the way to undo it. -->
<script lang="ts">
  import { Attempt } from "../../api/attempt.svelte";
  import { me } from "../../player/guest.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Heading from "../../ui/dialog/Heading.svelte";

  const attempt = new Attempt();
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
      <Button
        aria-label="Un{kind} {name}"
        busy={attempt.busy}
        onclick={() => attempt.make({ type: kind, guest: id, on: false })}
      >
        Un{kind}
      </Button>
    </div>
  {/each}
  {#if attempt.failure}<p
      role="alert"
      {@attach (line) => line.scrollIntoView({ block: "nearest" })}
    >
      {attempt.failure.message}
    </p>{/if}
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
  p {
    color: #8f2416;
    font-weight: 700;
  }
</style>
