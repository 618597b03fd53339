<!-- @component The counting drill: pick the cards of each combination, and name it. -->
<script lang="ts">
  import type { Drill } from "../../connection/protocol";
  import { Asked } from "../asked.svelte";
  import Page from "../parts/Page.svelte";
  import Pending from "../parts/Pending.svelte";
  import CountingHand from "./CountingHand.svelte";

  const asked = new Asked<Drill>(() => "/practice/count");
  let run = $state(0);
  let perfect = $state<boolean | null>(null);

  function done(all: boolean): void {
    [perfect, run] = [all, all ? run + 1 : 0];
  }

  function next(): void {
    perfect = null;
    asked.again();
  }
</script>

<Page
  title="Counting"
  centred
  back="/practice"
  mood={perfect === null ? "idle" : perfect ? "pleased" : "thinking"}
>
  {#if asked.value}
    {#key asked.value}<CountingHand drill={asked.value} {run} ondone={done} onnext={next} />{/key}
  {:else}
    <Pending {asked} words="Shuffling…" />
  {/if}
</Page>
