<!-- @component Fetches online play's screens once they are needed, and draws what lies over any screen. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { socket } from "../../api/socket.svelte";
  import { inbox } from "../../player/inbox.svelte";
  import { notices } from "../../player/notices.svelte";
  import { download } from "./download.svelte";
  import { gathering } from "./gathering/gathering.svelte";
  import { invitation } from "./invite/invitation.svelte";
  import { lobby } from "./lobby/lobby.svelte";
  import { online } from "./table/game.svelte";
  import { lostChair } from "./table/lostChair.svelte";

  const isCalled = $derived(inbox.contents.clubs.some(({ call }) => call));
  const hasNews = $derived(
    isCalled || !!(lobby.calls.length || gathering.table || lostChair.words),
  );
  const needed = $derived(hasNews || lobby.onScreen || !!(invitation.code || online.game));
  $effect(() => {
    // One that has failed is tried again when the connection comes back.
    void socket.status;
    if (needed) untrack(() => download.start());
  });
  $effect(() => {
    if (hasNews && download.failed && !download.parts)
      untrack(() => notices.warn("There is news of an online game. Please reload to see it."));
  });
</script>

{#if download.parts}<download.parts.Overlays />{/if}
