<!-- @component What online play shows over any screen: a call to answer, a table being filled, or news. -->
<script lang="ts">
  import { notices } from "../../player/notices.svelte";
  import { isolated } from "../../ui/names";
  import ClubCall from "../club/calls/ClubCall.svelte";
  import Confirm from "./Confirm.svelte";
  import Chairs from "./gathering/Chairs.svelte";
  import { gathering } from "./gathering/gathering.svelte";
  import Invite from "./invite/Invite.svelte";
  import Caller from "./lobby/Caller.svelte";
  import { keyOf } from "./lobby/calls";
  import { lobby } from "./lobby/lobby.svelte";
  import Elsewhere from "./table/Elsewhere.svelte";
  import { online } from "./table/game.svelte";
  import { lostChair } from "./table/lostChair.svelte";

  const [call, ...behind] = $derived(lobby.onScreen ? [] : lobby.calls);
  const host = $derived(lobby.onScreen ? undefined : lobby.standing?.waiting_for?.name);
  $effect(() => {
    if (host) notices.warn(`Still waiting for ${isolated(host)}. You’ll be called to the table.`);
  });
</script>

{#if gathering.linkTo}
  <Invite terms={gathering.linkTo} onclose={() => gathering.closeLink()} />
{:else if gathering.table && gathering.shown}
  <Chairs table={gathering.table} />
{/if}
{#if online.decided && online.inMatch && !online.leaving && !lobby.onScreen}<Elsewhere />{/if}
{#if lostChair.words}
  <Confirm title="Your last game" no="All right" onno={() => lostChair.dismiss()}>
    {lostChair.words}
  </Confirm>
{/if}
<ClubCall />
{#if call}
  {#key keyOf(call)}<Caller {call} more={behind.length} />{/key}
{/if}
