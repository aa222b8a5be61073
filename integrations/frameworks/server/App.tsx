import { QombiGame } from 'parlour-elements/react/qombi-game';
import { useState } from 'react';

export function App() {
  const [score, setScore] = useState<number>();
  return (
    <>
      <QombiGame
        theme="dark"
        timed={false}
        onGameReady={(event) => setScore(event.detail.score)}
        onGameScore={(event) => setScore(event.detail.score)}
      />
      <output>{score}</output>
    </>
  );
}
