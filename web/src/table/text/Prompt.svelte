<!-- @component What to do now, in gold, or who is being waited for. Under it, what last happened. -->
<script lang="ts">
  import { fit } from "../../ui/fit";

  const { text, detail, yours }: { text: string; detail: string; yours: boolean } = $props();
</script>

<div {@attach fit(text + detail)}>
  <p class={["main", { yours }]} data-prompt>{text}</p>
  {#if detail}<p>{detail}</p>{/if}
</div>

<style>
  div {
    min-width: 0;
    max-height: 100%;
    font-size: calc(1rem * var(--fit, 1));
    font-weight: 600;
    line-height: 1.2;
    text-shadow: 0 1px 2px #0009;
    overflow-wrap: anywhere;
  }
  p {
    text-wrap: balance;
  }
  p + p {
    margin-top: 0.15em;
  }
  .main {
    font-size: var(--prompt-text, 1.35em);
    font-weight: 700;
  }
  .yours {
    color: #ffe596;
    font-weight: 800;
  }
</style>
