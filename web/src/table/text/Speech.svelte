<!-- @component A speech bubble whose tail points at the speaker. -->
<script lang="ts">
  import { fit } from "../../ui/fit";

  interface Props {
    who: string;
    text: string;
    /** One that points down is over a row of chairs, at the one that is `--along` it. */
    tail?: "left" | "right" | "down";
    /** A name to show, in place of a tail that could not tell whose words they are. */
    signed?: string;
  }
  const { who, text, tail = "left", signed }: Props = $props();
</script>

<div class={["space", tail, { signed }]}>
  {#key text}
    {#if text}
      <div class="bubble">
        <p {@attach fit(text)}>
          <span class="unseen">{who} says:</span>
          {#if signed}<b aria-hidden="true">{signed}:</b>{/if} <span data-speech>{text}</span>
        </p>
      </div>
    {/if}
  {/key}
</div>

<style>
  .space {
    display: flex;
    align-items: center;
    height: 100%;
    container-type: size;
  }
  .bubble {
    position: relative;
    width: var(--bubble-width, auto);
    max-width: min(100%, 15rem);
    border-radius: 0.75rem;
    color: var(--ink);
    background: var(--card);
    box-shadow: var(--raised);
    transform-origin: 0 70%;
    animation: speak 180ms ease-out;
  }
  .bubble::before {
    content: "";
    position: absolute;
    right: calc(100% - 0.45rem);
    bottom: 0.15rem;
    width: 1.05rem;
    height: 1rem;
    background: inherit;
    clip-path: polygon(0 100%, 60% 0, 100% 0, 100% 80%);
  }
  .right {
    justify-content: end;
    & .bubble {
      transform-origin: 100% 70%;
    }
    & .bubble::before {
      right: auto;
      left: calc(100% - 0.45rem);
      scale: -1 1;
    }
  }
  .down {
    align-items: end;
    & .bubble {
      left: calc(var(--along) * 100%);
      min-width: 30%;
      max-width: 100%;
      transform-origin: calc(var(--along) * 100%) 100%;
      translate: calc(var(--along) * -100%);
    }
    & .bubble::before {
      inset: calc(100% - 1px) auto auto calc(var(--along) * (100% - 32cqw) + 16cqw - 0.5rem);
      height: 0.55rem;
      clip-path: polygon(0 0, 100% 0, 50% 100%);
    }
  }
  .signed .bubble::before {
    display: none;
  }
  b {
    font-weight: 900;
  }
  p {
    position: relative;
    max-height: 100cqh;
    padding: min(0.45em, 9cqh) min(0.75em, 6cqw);
    font-size: calc(clamp(0.9rem, 8cqw, 1.1rem) * var(--fit, 1));
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }
  @container (max-width: 80px) {
    .bubble {
      display: none;
    }
  }
  @keyframes speak {
    from {
      scale: 0.7;
    }
  }
</style>
