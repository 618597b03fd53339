<!--
@component
A screen that loads when first visited. An await block would draw it afresh, and so lose the focus,
each time that it changed its own address.
-->
<script lang="ts">
  import { onMount, type Component } from "svelte";
  import { TIMEOUT } from "../api/http";
  import Loading from "../ui/page/Loading.svelte";

  const { load }: { load: () => Promise<{ default: Component }> } = $props();

  let Screen = $state.raw<Component | null>(null);
  let failed = $state(false);
  onMount(() => {
    load().then(
      (module) => (Screen = module.default),
      () => (failed = true),
    );
    // A download cannot be given a time limit. If it does come, the screen is shown after all.
    const timer = setTimeout(() => (failed = true), TIMEOUT);
    return () => clearTimeout(timer);
  });
</script>

{#if Screen}<Screen />{:else}<Loading {failed} />{/if}
