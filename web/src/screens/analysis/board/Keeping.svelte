<!-- @component What can be done with the cards entered: play on, keep and review, share, or clear. -->
<script lang="ts">
  import { Attempt } from "../../../api/attempt.svelte";
  import { request } from "../../../api/http";
  import type { Analysis, Imported } from "../../../api/protocol";
  import Button from "../../../ui/controls/Button.svelte";
  import { copyAddress } from "../../../ui/link/sharing";
  import Actions from "../../../ui/page/Actions.svelte";
  import Failure from "../../../ui/page/Failure.svelte";
  import Sheet from "../../../ui/page/Sheet.svelte";
  import { router } from "../../../ui/router.svelte";
  import Confirm from "../../online/Confirm.svelte";
  import type { Line } from "./line.svelte";

  const { line, board }: { line: Line; board: Analysis } = $props();

  const attempt = new Attempt();
  let shared = $derived((void line.search, ""));
  let confirming = $state(false);

  const keep = () =>
    attempt.make(async () => {
      const record = await request("GET", `/analysis/record?${line.search}`);
      const { first } = await request<Imported>("POST", "/imports", record);
      router.go(`/review/imported/${first}`);
    });

  const share = async () => (shared = await copyAddress());
</script>

<Sheet title="With these cards">
  <Actions>
    {#if ["throw", "starter", "play"].includes(board.wanted) && !board.withheld}
      <Button icon="play" onclick={() => router.go(`/analysis/play?${line.search}`)}>
        Play from here
      </Button>
    {/if}
    {#if board.can_keep}
      <Button tone={board.winner === null ? "cream" : "gold"} busy={attempt.busy} onclick={keep}>
        Keep and review
      </Button>
    {/if}
    <Button icon="link" onclick={share}>Copy link</Button>
    <Button onclick={() => (board.deal > 1 ? (confirming = true) : line.startAgain())}>
      Start again
    </Button>
  </Actions>
  <p role="status">{shared}</p>
  <Failure {attempt} />
</Sheet>

{#if confirming}
  <Confirm
    title="Start again?"
    yes="Clear them"
    no="Keep entering"
    onyes={() => line.startAgain()}
    onno={() => (confirming = false)}
  >
    The deals that you have entered will be cleared from this board.
  </Confirm>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
  p:empty {
    position: absolute;
  }
</style>
