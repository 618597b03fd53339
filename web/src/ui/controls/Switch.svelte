<!-- @component A setting that is on or off, with a line to explain it. -->
<script lang="ts">
  interface Props {
    label: string;
    about: string;
    on: boolean;
    disabled?: boolean;
    onchange: (on: boolean) => void;
  }
  const { label, about, on, disabled = false, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class={["switch", { on, disabled }]}>
  <label for={id}>{label}</label>
  <p id="{id}-about">{about}</p>
  <span class="track" aria-hidden="true">{on ? "On" : "Off"}</span>
  <input
    {id}
    type="checkbox"
    role="switch"
    aria-describedby="{id}-about"
    checked={on}
    {disabled}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
</div>

<style>
  .switch {
    display: grid;
    grid-template-columns: 1fr 4.4rem;
    column-gap: 0.8rem;
    align-content: start;
  }
  label {
    font-size: 1.1rem;
    font-weight: 800;
    cursor: pointer;
  }
  p {
    grid-column: 1;
    color: var(--ink-soft);
    font-size: 0.95rem;
  }
  .track,
  input {
    grid-area: 1 / 2 / 3;
    align-self: center;
    border-radius: 2rem;
  }
  input {
    position: relative;
    height: var(--touch);
    margin: 0;
    appearance: none;
    cursor: pointer;
  }
  .track {
    position: relative;
    padding: 0 0.55rem;
    background: #dfcda4;
    box-shadow: inset 0 0 0 1.5px var(--ink-soft);
    font-size: 0.85rem;
    font-weight: 800;
    line-height: 2.1rem;
    text-align: right;
  }
  .track::before {
    content: "";
    position: absolute;
    inset: 0.25rem auto 0.25rem 0.25rem;
    width: 1.6rem;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #fff, #e9dab5);
    box-shadow: 0 1px 3px #000a;
    transition: translate 120ms;
  }
  .on .track {
    color: #fff;
    background: var(--table-dark);
    box-shadow: none;
    text-align: left;
  }
  .on .track::before {
    translate: 2.3rem;
    background: radial-gradient(circle at 35% 30%, #ffe9a3, var(--gold));
  }
  .disabled .track {
    box-shadow: none;
    color: var(--ink-soft);
  }
  .disabled .track::before {
    opacity: 0.4;
  }
  .disabled :is(input, label) {
    cursor: default;
  }
</style>
