<!-- @component A speech bubble whose tail points left, at the opponent. -->
<script lang="ts">
  import { fit } from "../../ui/fit";

  const { who, text }: { who: string; text: string } = $props();
</script>

<div class="space">
  {#key text}
    {#if text}
      <div class="bubble">
        <p {@attach fit(text)}>
          <span class="unseen">{who} says:</span> <span data-speech>{text}</span>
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
