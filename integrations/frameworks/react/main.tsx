import { QombiGame } from 'parlour-elements/react/qombi-game';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [score, setScore] = useState(0);
  return (
    <>
      <QombiGame theme="dark" timed={false} onGameScore={(event) => setScore(event.detail.score)} />
      <output>{score}</output>
    </>
  );
}

createRoot(document.querySelector('#app')!).render(<App />);
