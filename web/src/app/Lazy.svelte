<!--
@component
A screen that loads when first visited. An await block would draw it afresh, and so lose the focus,
each time that it changed its own address.
-->
<script lang="ts">
  import { onMount, type Component } from "svelte";
  import Loading from "../ui/page/Loading.svelte";

  const { load }: { load: () => Promise<{ default: Component }> } = $props();

  let Screen = $state.raw<Component | null>(null);
  let failed = $state(false);
  onMount(() => {
    load().then(
      (module) => (Screen = module.default),
      () => (failed = true),
    );
  });
</script>

{#if Screen}<Screen />{:else}<Loading {failed} />{/if}
