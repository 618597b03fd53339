<!-- @component One choice from a few, as a row of tabs, for a cream ground. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    /** Each value, and the word for it. */
    options: Record<Value, string>;
    value: Value;
    onchange: (value: Value) => void;
    /** Leaves the label to screen readers. */
    bare?: boolean;
  }
  const { label, options, value, onchange, bare = false }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={{ unseen: bare }}>{label}</legend>
  <div>
    {#each Object.keys(options) as Value[] as option (option)}
      <label>
        <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />
        {options[option]}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  /* Otherwise Firefox does not centre it with the text round it. */
  legend:not(.unseen) {
    width: 100%;
  }
  legend {
    padding: 0 0 0.3rem;
    font-size: 1.1rem;
    font-weight: 800;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border-radius: 0.65rem;
    background: #dfcda4;
    box-shadow: inset 0 1px 3px #2e1d1266;
  }
  label {
    position: relative;
    display: grid;
    flex: 1 0 var(--choice-basis, auto);
    place-items: center;
    min-width: 44px;
    max-width: 100%;
    min-height: max(44px, 2.4rem);
    padding: 0 0.35rem;
    border-radius: 0.5rem;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  /* Until one is chosen, nothing else shows that they are buttons. */
  div:not(:has(:checked)) label {
    background: var(--card);
    box-shadow: 0 0 0 1px var(--wood);
  }
  label:has(:checked) {
    color: #fff;
    background: var(--table-dark) linear-gradient(#ffffff26, transparent);
    box-shadow: 0 1px 3px #0008;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  @media (forced-colors: active) {
    input:checked {
      border: 3px solid;
    }
  }
</style>
