<!-- @component The mark given to a choice. -->
<script lang="ts">
  import { MARKS, type Mark } from "./words";

  const { mark }: { mark: Mark } = $props();
</script>

<span class={mark} data-mark={mark}>{MARKS[mark]}</span>

<style>
  span {
    display: inline-block;
    padding: 0.08em 0.6em;
    border-radius: 1em;
    font-size: 0.88rem;
    font-weight: 800;
    white-space: nowrap;
  }
  .best {
    color: #fff;
    background: var(--green);
  }
  .close {
    color: #1d4a2b;
    background: #cde0bb;
  }
  .moot {
    color: var(--ink);
    background: #dfcda4;
    padding-inline: 0.3em;
  }
  .slip {
    color: var(--ink);
    background: #f3cb66;
  }
  .mistake {
    color: #5a1409;
    background: #f5ab86;
  }
  .blunder {
    color: #fff;
    background: #9c2d1f;
  }
</style>
