<!-- @component A framed notice over the screen. It is open for as long as it is drawn. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { notices } from "../../player/notices.svelte";
  import IconButton from "../controls/IconButton.svelte";
  import { moreBelow } from "../moreBelow";
  import { doubleTap } from "../doubleTap.svelte";
  import Notice from "../Notice.svelte";

  interface Props {
    title: string;
    /** Escape, the Close button or a tap outside. */
    onclose: () => void;
    /** The greatest width, in rem. */
    width?: number;
    children: Snippet;
    /** Buttons, which stay in view while the rest scrolls. */
    actions?: Snippet;
  }
  const { title, onclose, width = 30, children, actions }: Props = $props();
  const id = $props.id();

  let pressedOutside = false;
  /** The tap that opened it may be the first of two. */
  const guarded = $derived(doubleTap.blocks());

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    doubleTap.guard();
    // Whatever is marked `data-first` takes the focus, or else the text, so that arrows scroll it.
    const first = dialog.querySelector<HTMLElement>("[data-first]");
    (first ?? dialog.querySelector<HTMLElement>(".body"))?.focus();
    return () => {
      dialog.close();
      doubleTap.guard();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }
</script>

<dialog
  class="wood"
  aria-labelledby={id}
  style:--width="{width}rem"
  oncancel={(event) => (event.preventDefault(), onclose())}
  onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget && !guarded)}
  onclick={(event) => pressedOutside && event.target === event.currentTarget && onclose()}
  {@attach open}
>
  <div class="frame" style:pointer-events={guarded ? "none" : undefined}>
    <div class="head">
      <h2 {id} class="sign">{title}</h2>
      <IconButton icon="close" label="Close" onclick={onclose} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
    <div
      class="body paper scrolls"
      tabindex="0"
      role="group"
      aria-labelledby={id}
      {@attach moreBelow}
    >
      {@render children()}
    </div>
    {#if actions}<div class="actions">{@render actions()}</div>{/if}
  </div>
  <!-- The page's own banner is behind the dialog, where it is neither seen nor read out. -->
  {#if notices.banner}<Notice role="alert" texts={[notices.banner]} />{/if}
</dialog>

<style>
  dialog {
    width: min(var(--width), 100vw - 0.7rem - var(--safe-left) - var(--safe-right));
    max-width: none;
    max-height: none;
    padding: 0;
    border: 1px solid #1d0f06;
    border-radius: 0.9rem;
    box-shadow:
      inset 0 1px #ffd9a066,
      0 1rem 3rem #000a;
    animation: arrive 160ms ease-out;
  }
  dialog::backdrop {
    background: #140a04a8;
  }
  .frame {
    display: flex;
    flex-direction: column;
    max-height: calc(96dvh - var(--safe-top) - var(--safe-bottom));
    padding: 0 0.5rem 0.5rem;
  }
  .head {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.35rem 0 0.35rem 0.7rem;
  }
  h2 {
    color: var(--gold-light);
    font-size: 1.5rem;
  }
  .body {
    position: relative;
    --margin: clamp(0.7rem, 3vw, 1.4rem);
    padding: 1rem var(--margin);
    overflow-y: auto;
    overscroll-behavior: contain;
    scroll-padding-bottom: 2.6rem;
    border-radius: 0.45rem;
    box-shadow: inset 0 0 1.2rem #7a4d2a47;
    scrollbar-color: var(--wood) transparent;
    overflow-wrap: break-word;
  }
  /* The shadow alone is easily missed. */
  .body::after {
    content: "Scroll down for more";
    height: 2.6rem;
    margin-top: -2.6rem;
    padding-top: 1.15rem;
    color: var(--ink-soft);
    background: linear-gradient(transparent, var(--cream) 35%);
    font-size: 0.9rem;
    font-weight: 800;
    text-align: center;
  }
  .body:focus-visible {
    outline: 2px solid var(--gold-light);
    outline-offset: 0;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    justify-content: center;
    padding: 0.7rem 0.2rem 0.4rem;
  }
  .actions > :global(button) {
    flex: 1 1 13rem;
    max-width: 22rem;
  }
  @keyframes arrive {
    from {
      translate: 0 0.8rem;
    }
  }
</style>
