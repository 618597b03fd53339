<!-- @component The card of the friend whom the player waits for, or of the table that they are filling. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Destination, Person } from "../../../api/protocol";
  import { Query } from "../../../api/query.svelte";
  import { notices } from "../../../player/notices.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import { fit } from "../../../ui/fit";
  import { isolated } from "../../../ui/names";
  import { chairsLeft } from "../gathering/chairs";
  import { gathering } from "../gathering/gathering.svelte";
  import { invitation } from "../invite/invitation.svelte";
  import { lobby } from "./lobby.svelte";
  import VisitorCard from "./VisitorCard.svelte";

  const { host }: { host: Person } = $props();

  const link = new Query<Destination>(() => invitation.code && `/links/${invitation.code}`);
  const canBeSlow = $derived(!!link.value?.offer);
  const headline = $derived(gathering.isHost ? "Your table" : `Waiting for ${isolated(host.name)}`);
  $effect(() => {
    const text = headline;
    untrack(() => notices.announce(text));
  });
</script>

<VisitorCard seed={host.id}>
  <h2 {@attach fit(headline)}>{headline}</h2>
  <p>
    {#if gathering.table}{chairsLeft(gathering.table.chairs)}
    {:else if canBeSlow}No answer? Take turns over days.
    {:else}You may play Quincy meanwhile.{/if}
  </p>
  {#snippet actions()}
    {#if gathering.table}
      <Button tone="gold" onclick={() => (gathering.shown = true)}>See the chairs</Button>
    {:else}
      {#if canBeSlow}<Button tone="gold" onclick={() => invitation.goElsewhere()}>
          Play over days
        </Button>{/if}
      <Button onclick={() => lobby.stopWaiting()}>Stop waiting</Button>
    {/if}
  {/snippet}
</VisitorCard>
