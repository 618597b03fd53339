<!-- @component A hint or a tip, on a slip of paper. It takes no taps, and goes with the move. -->
<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { fit } from "../../ui/fit";

  const { lead = "", text }: { lead?: string; text: string } = $props();
</script>

<p data-note {@attach fit(text)}>
  <span><Icon name="hint" /></span>{#if lead}<b>{lead.replace(/[^…!]$/, "$&.")}</b>{/if}
  {text}
</p>

<style>
  p {
    max-height: var(--note-height, 100%);
    padding: 0.4em 0.6em;
    border-radius: 0.4rem;
    color: var(--ink);
    background: #ffeeb3;
    box-shadow: var(--raised);
    font-size: calc(var(--note-text, 1rem) * var(--fit, 1));
    font-weight: 600;
    line-height: 1.22;
  }
  b {
    font-weight: 900;
  }
  span {
    display: inline-block;
    width: 1.15em;
    height: 1.15em;
    margin-right: 0.2em;
    color: #8f2416;
    vertical-align: -0.2em;
  }
</style>
