<!-- @component The player's own face and name, as others see them. -->
<script lang="ts">
  import NameField from "../../../dialogs/settings/NameField.svelte";
  import { me } from "../../../player/guest.svelte";
  import Button from "../../../ui/controls/Button.svelte";
  import Dialog from "../../../ui/dialog/Dialog.svelte";
  import { fit } from "../../../ui/fit";
  import Portrait from "./Portrait.svelte";

  interface Props {
    seed: string;
    name: string;
    /** Its dialog is open. */
    renaming: boolean;
  }
  let { seed, name, renaming = $bindable() }: Props = $props();
</script>

<div class="tag paper">
  <Portrait {seed} />
  <p>
    <span>{me.guest?.named ? "You are" : "Your guest name"}</span>
    <bdi data-own-name {@attach fit(name)}>{name}</bdi>
  </p>
  <Button aria-label="Change name" onclick={() => (renaming = true)}>Change</Button>
</div>

{#if renaming}
  <Dialog title="What shall we call you?" width={27} onclose={() => (renaming = false)}>
    <NameField />
    {#snippet actions()}<Button tone="gold" onclick={() => (renaming = false)}>
        Done
      </Button>{/snippet}
  </Dialog>
{/if}

<style>
  .tag {
    --button-pad: 0.6em;
    display: grid;
    grid-template-columns: var(--portrait) minmax(0, 1fr) auto;
    gap: calc(var(--inset) * 0.7);
    align-items: center;
    height: max(56px, var(--portrait) + 1rem);
    padding: 0 var(--inset) 0.1rem;
    border-radius: 0.6rem;
    box-shadow: var(--raised);
  }
  p {
    display: grid;
    grid-template-columns: 100%;
    line-height: 1.1;
  }
  span {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }
  bdi {
    max-height: 2rem;
    font-size: calc(1.2rem * var(--fit, 1));
    font-weight: 800;
    text-align: left;
    overflow-wrap: anywhere;
  }
</style>
