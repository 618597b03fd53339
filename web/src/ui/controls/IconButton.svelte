<!-- @component A round button with a picture, named by `label`. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon, { type IconName } from "../../art/Icon.svelte";

  const { icon, label, ...rest }: HTMLButtonAttributes & { icon: IconName; label: string } =
    $props();
</script>

<button type="button" aria-label={label} title={label} {...rest}><Icon name={icon} /></button>

<style>
  button {
    flex: none;
    width: var(--touch);
    height: var(--touch);
    padding: calc(var(--touch) * 0.2);
    border: 1.5px solid #d9ae5599;
    border-radius: 50%;
    color: var(--cream);
    background: #2a190e radial-gradient(circle at 50% 20%, #ffffff1f, transparent 70%);
    box-shadow: 0 2px 4px #0006;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--gold-light);
      color: var(--gold-light);
    }
  }
  button:active {
    scale: 0.93;
  }
  button[aria-pressed="true"] {
    color: var(--ink);
    background: var(--gold);
  }
</style>
