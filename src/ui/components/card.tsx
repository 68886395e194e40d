import type { ComponentChildren, VNode } from "preact";
import "./card.css";

interface Props {
  id: string;
  title: string;
  hint?: string;
  children: ComponentChildren;
}

export function Card({ id, title, hint, children }: Props): VNode {
  return (
    <section id={id} class="card stack" aria-labelledby={`${id}-title`}>
      <div>
        <h2 id={`${id}-title`}>{title}</h2>
        {hint && <p class="muted">{hint}</p>}
      </div>
      {children}
    </section>
  );
}
