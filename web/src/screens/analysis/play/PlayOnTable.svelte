<!-- @component The table for one playing-out. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { PlayedOn } from "../../../api/protocol";
  import { Query } from "../../../api/query.svelte";
  import { me } from "../../../player/guest.svelte";
  import Scores from "../../../table/scoring/Scores.svelte";
  import { GameState } from "../../../table/state/gameState.svelte";
  import Table from "../../../table/Table.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import CommonTools from "../../../ui/controls/CommonTools.svelte";
  import IconButton from "../../../ui/controls/IconButton.svelte";
  import Page from "../../../ui/page/Page.svelte";
  import Pending from "../../../ui/page/Pending.svelte";
  import { router } from "../../../ui/router.svelte";
  import { Hints } from "../../quincy/hints.svelte";
  import { Computers } from "../../quincy/remarks/computers.svelte";
  import { PlayOnTransport } from "./transport";

  const REMARK = "The hidden cards are dealt afresh. This game counts in no statistics.";

  const { search, back, onagain }: { search: string; back: string; onagain: () => void } = $props();

  const transport = new PlayOnTransport(untrack(() => search));
  const gameState = new GameState(transport, () => true);
  const first = transport.path;
  const query = new Query<PlayedOn>(() => (gameState.snapshot ? null : first));
  $effect(() => {
    const answer = query.value;
    if (answer) untrack(() => transport.begin(answer));
  });
  const hints = new Hints(gameState);
  $effect(() => hints.listen());
  const computers = new Computers(gameState);
  const isDealt = $derived(!!gameState.view);
  $effect(() => (isDealt ? computers.listen() : undefined));
  $effect(() => () => gameState.forget());

  let scoresOpen = $state(false);
  const { view } = $derived(gameState);
  const over = $derived(view?.phase === "over");
  const players = $derived(
    (view?.computers ?? []).map((name, seat) =>
      name
        ? { name, tag: "practice", mood: computers.moodOf(seat), says: computers.remarkOf(seat) }
        : { name: me.name },
    ),
  );
  const leave = () => router.back(back);
  const keys = {
    u: () => gameState.undo(),
    h: () => over || hints.ask(),
    l: () => (scoresOpen = true),
  };
</script>

{#if view}
  <Table {gameState} {players} advice={hints.advice} remark={gameState.moment ? "" : REMARK} {keys}>
    {#snippet toolbar()}
      <IconButton icon="restart" label="Try again" onclick={onagain} />
      <CommonTools />
    {/snippet}
    {#snippet shelf()}
      <Button icon="undo" disabled={!gameState.canUndo} onclick={keys.u}>Undo</Button>
      <Button icon="hint" disabled={over} onclick={keys.h}>Hint</Button>
      <Button icon="scores" onclick={keys.l}>Scores</Button>
      <Button icon="leave" onclick={leave}>Leave</Button>
    {/snippet}
    {#snippet ending()}
      <Button tone="gold" big data-next onclick={onagain}>Play it again</Button>
      <Button big onclick={leave}>Back</Button>
    {/snippet}
  </Table>
  {#if scoresOpen}<Scores {gameState} {players} onclose={() => (scoresOpen = false)} />{/if}
{:else}
  <Page title="Analysis" {back} width={30}>
    <Pending {query} words="Dealing the other cards…" />
  </Page>
{/if}
