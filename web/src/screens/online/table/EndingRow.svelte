<!-- @component Under a result: a line of news, and a row of buttons. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { screen } from "../../../ui/screen.svelte";

  const { news, children }: { news: string; children: Snippet } = $props();
</script>

<div class={["ending", screen.shape]}>
  <p>{news}</p>
  {@render children()}
</div>

<style>
  .ending {
    --button-pad: 0.7em;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.5rem;
    justify-content: center;
  }
  .tall {
    --button-pad: 0.4em;
    --button-text: min(1.05rem, 4.5vw);
    column-gap: 0.35rem;
  }
  p {
    width: 100%;
    min-height: 1.2em;
    margin-top: -0.4rem;
    color: #fff;
    font-weight: 800;
    line-height: 1.2;
    text-shadow: 0 1px 2px #000a;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
</style>
