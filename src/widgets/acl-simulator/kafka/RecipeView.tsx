import type { VNode } from 'preact';
import { starterOf } from './ask/starters.ts';
import type { Editing } from './editing.ts';
import { RecipeFields, RecipeOutput } from './Recipe.tsx';
import { View } from './View.tsx';

/** The recipe for the task that the first view asks about. */
export function RecipeView({ scenario: { principal, question }, edit }: Editing): VNode {
  const recipe = {
    principal,
    workload: question.kind === 'request' ? starterOf(question, principal).consume : question,
  };
  return (
    <View
      question={
        <RecipeFields
          recipe={recipe}
          onChange={(next) => edit({ principal: next.principal, question: next.workload })}
        />
      }
      answer={<RecipeOutput recipe={recipe} />}
    />
  );
}
