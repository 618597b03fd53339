<!-- @component Keeps one slow game up to date, and the server told that it is being looked at. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { socket } from "../../api/socket.svelte";
  import { inbox } from "../../player/inbox.svelte";
  import { push } from "../../player/push.svelte";
  import Button from "../../ui/controls/Button.svelte";
  import Actions from "../../ui/page/Actions.svelte";
  import Loading from "../../ui/page/Loading.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Sheet from "../../ui/page/Sheet.svelte";
  import { router } from "../../ui/router.svelte";
  import { costOf } from "../online/table/lastWord";
  import { quincy } from "../quincy/game.svelte";
  import { SlowGame } from "./game.svelte";
  import SlowTable from "./SlowTable.svelte";

  const TRY_AGAIN = 3000;

  const { id }: { id: string } = $props();
  const game = new SlowGame(untrack(() => id));
  const { details, trouble } = $derived(game);
  const previous = $derived(details?.previous_game);

  let visibility = $state(document.visibilityState);
  const visible = $derived(visibility === "visible");
  const connected = $derived(socket.status === "open");

  $effect(() => {
    void [inbox.changes, connected, visible];
    untrack(() => game.fetch());
  });
  $effect(() => {
    if (!trouble?.temporary) return;
    const timer = setTimeout(() => game.fetch(), TRY_AGAIN);
    return () => clearTimeout(timer);
  });
  // Nothing is played out to an empty room.
  $effect(() => game.gameState.setPaused(!visible));

  const lookAt = (game: string | null) => socket.ask({ type: "look_at", game }).catch(() => null);
  const looking = $derived(visible && connected && !!details);
  $effect(() => {
    if (!looking) return;
    void lookAt(id);
    void push.dismiss(id);
    return () => void lookAt(null);
  });

  const hasNote = $derived(inbox.contents.games.some((each) => each.id === id && each.has_note));
  const isShown = $derived(!!details?.departure || game.gameState.isStill);
  const still = $derived(looking && !previous && isShown);
  $effect(() => {
    void [game.gameState.view, details?.number, hasNote];
    if (still) untrack(() => game.noteSeen(hasNote));
  });

  // A match's games are seen in order.
  $effect(() => {
    if (previous && router.query("on") === null) router.go(`/slow/${previous}`, { replace: true });
  });
</script>

<svelte:document bind:visibilityState={visibility} />

{#if details?.departure || (trouble && !details)}
  <Page title="Slow game" width={30}>
    <Sheet>
      <p role="alert">{details?.departure ? costOf(details.departure) : trouble!.message}</p>
      <Actions><Button tone="gold" onclick={() => quincy.goToTitle()}>Home</Button></Actions>
    </Sheet>
  </Page>
{:else if details && game.gameState.view}
  <SlowTable {game} {details} />
{:else}
  <Loading />
{/if}
