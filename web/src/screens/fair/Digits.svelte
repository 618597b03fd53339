<!-- @component A long number, in groups that can be compared by eye. -->
<script lang="ts">
  const { digits }: { digits: string } = $props();
</script>

<code>{digits.replace(/.{8}(?=.)/g, "$& ")}</code>

<style>
  code {
    display: block;
    padding: 0.3rem 0.5rem;
    border-radius: 0.3rem;
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--rule);
    font:
      600 0.9rem / 1.35 ui-monospace,
      monospace;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
