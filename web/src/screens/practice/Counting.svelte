<!-- @component The counting drill: pick the cards of each combination, and name it. -->
<script lang="ts">
  import type { Drill } from "../../api/protocol";
  import { Query } from "../../api/query.svelte";
  import Page from "../../ui/page/Page.svelte";
  import Pending from "../../ui/page/Pending.svelte";
  import CountingHand from "./CountingHand.svelte";
  import { noteHand, readRuns } from "./runs";

  const query = new Query<Drill>(() => "/practice/count");
  let runs = $state.raw(readRuns());
  let perfect = $state<boolean | null>(null);

  function done(all: boolean): void {
    [perfect, runs] = [all, noteHand(all, runs)];
  }

  function next(): void {
    perfect = null;
    query.reset();
  }
</script>

<Page
  title="Counting"
  centred
  back="/practice"
  mood={perfect === null ? "idle" : perfect ? "pleased" : "thinking"}
>
  {#if query.value}
    {#key query.value}<CountingHand drill={query.value} {runs} ondone={done} onnext={next} />{/key}
  {:else}
    <Pending {query} words="Shuffling…" />
  {/if}
</Page>
