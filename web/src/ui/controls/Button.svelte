<!--
@component
A painted wooden button. Gold is for the one obvious next thing. A disabled button keeps its focus.
-->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon, { type IconName } from "../../art/Icon.svelte";

  interface Props extends HTMLButtonAttributes {
    tone?: "cream" | "gold" | "red";
    big?: boolean;
    icon?: IconName;
    /** Out of use for only a moment, so it does not fade. */
    busy?: boolean;
  }
  const { tone = "cream", big, icon, busy, disabled, onclick, children, ...rest }: Props = $props();
</script>

<button
  type="button"
  class={[tone, { big, faded: disabled }]}
  aria-disabled={disabled || busy || undefined}
  onclick={(event) => (disabled || busy ? event.preventDefault() : onclick?.(event))}
  {...rest}
>
  {#if icon}<span class="icon"><Icon name={icon} /></span>{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    gap: 0.45em;
    align-items: center;
    justify-content: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 0.1em var(--button-pad, 1em);
    border: 1px solid var(--edge);
    border-radius: 0.55rem;
    color: var(--ink);
    background: var(--paint) linear-gradient(#ffffff59, transparent 55%, #7a4d2a1f);
    box-shadow:
      inset 0 1px #fffa,
      0 0.17rem 0 var(--edge),
      0 0.28rem 0.4rem #0004;
    font-size: var(--button-text, 1.05rem);
    font-weight: 700;
    line-height: 1.1;
  }
  .cream {
    --paint: #f8efd9;
    --edge: #7d6340;
  }
  .gold {
    --paint: #efb945;
    --edge: #80540f;
  }
  .red {
    --paint: #9c2d1f;
    --edge: #54140c;
    color: #fff;
    background: var(--paint) linear-gradient(#ffffff1f, transparent 55%);
  }
  .big {
    min-height: max(44px, var(--button-height, 3.1rem));
    font-size: var(--button-text, 1.3rem);
    font-weight: 800;
  }
  .faded {
    border-color: #f6ecd34d;
    color: var(--button-faded-ink, #d8cfb6);
    background: var(--button-faded, #24504a);
    box-shadow: inset 0 1px 3px #0006;
    cursor: default;
  }
  @media (hover: hover) {
    button:not(.faded):hover {
      filter: brightness(1.06);
    }
  }
  button:not(.faded):active {
    translate: 0 0.15rem;
    box-shadow: 0 1px 0 var(--edge);
  }
  .icon {
    display: var(--button-icon, block);
    flex: none;
    width: 1.15em;
    height: 1.15em;
  }
</style>
