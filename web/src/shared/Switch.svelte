<script lang="ts">
  let { label, on = $bindable() }: { label: string; on: boolean } = $props();
</script>

<label>{label}<input type="checkbox" role="switch" bind:checked={on} /></label>

<style>
  label {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    font-weight: 800;
    cursor: pointer;
  }

  input {
    position: relative;
    flex: none;
    width: 4.2rem;
    height: 2.75rem;
    margin: 0;
    border: 0.3rem solid var(--panel);
    border-radius: 2rem;
    background: var(--well);
    box-shadow: inset 0 0 0 2px var(--soft-ink);
    appearance: none;
    cursor: pointer;
  }

  input::after {
    position: absolute;
    top: 0.3rem;
    left: 0.3rem;
    width: 1.55rem;
    height: 1.55rem;
    border: 1px solid transparent;
    border-radius: 50%;
    background: var(--soft-ink);
    color: var(--ink);
    line-height: 1.5rem;
    text-align: center;
    transition: translate 120ms;
    content: '';
  }

  input:checked {
    background: var(--ink);
  }

  input:checked::after {
    background: var(--panel);
    translate: 1.45rem;
    content: '✓' / '';
  }
</style>
