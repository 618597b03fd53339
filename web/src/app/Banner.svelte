<!-- @component Word of a lost connection, or of something that the server refused. -->
<script lang="ts">
  import { socket } from "../api/socket.svelte";
  import { offline } from "../device/offline.svelte";
  import { notices } from "../player/notices.svelte";
  import { ONLINE } from "../screens/online/address";
  import { lobby } from "../screens/online/lobby/lobby.svelte";
  import { online } from "../screens/online/table/game.svelte";
  import { quincy } from "../screens/quincy/game.svelte";
  import Notice from "../ui/Notice.svelte";
  import { router } from "../ui/router.svelte";
  import { screen } from "../ui/screen.svelte";

  /** A connection that comes back within this long is not worth a mention. */
  const GRACE = 1200;

  let lingering = $state(false);
  $effect(() => {
    lingering = false;
    if (socket.status !== "lost") return;
    const timer = setTimeout(() => (lingering = true), GRACE);
    return () => clearTimeout(timer);
  });

  /** With Quincy on the device, having no connection is nothing to remark on. */
  const needed = $derived(
    !offline.ready ||
      online.underWay ||
      /^\/(slow|watch)\//.test(router.path) ||
      (router.path === ONLINE && !!(online.game || lobby.list)) ||
      (router.path === "/" && quincy.seated && !quincy.transport.onDevice),
  );

  const connection = $derived.by(() => {
    if (socket.status === "banned") return socket.refusal || "This store is closed to you.";
    if (lingering && needed) return socket.refusal || "Reconnecting… Your game is safe.";
    return "";
  });
  /** Short of room, the lobby puts a challenge where the banner would be. */
  const low = $derived(router.path === ONLINE && !online.game && screen.shape !== "wide");
</script>

<Notice role="status" texts={[notices.banner, connection]} {low} />
