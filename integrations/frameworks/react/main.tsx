import 'parlour-elements/qombi-game';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [score, setScore] = useState(0);
  return (
    <>
      <qombi-game theme="dark" timed="off" ongame-score={(event) => setScore(event.detail.score)} />
      <output>{score}</output>
    </>
  );
}

createRoot(document.querySelector('#app')!).render(<App />);
