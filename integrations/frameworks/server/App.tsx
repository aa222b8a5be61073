// On the server this import defines nothing, and does no harm.
import 'parlour-elements/qombi-game';
import { useEffect, useRef, useState } from 'react';

export function App() {
  const game = useRef<HTMLElementTagNameMap['qombi-game']>(null);
  const [score, setScore] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    game.current?.addEventListener(
      'game-score',
      (event) => setScore(event.detail.score),
      listening,
    );
    return () => listening.abort();
  }, []);
  return (
    <>
      <qombi-game ref={game} theme="dark" timed="off" style={{ display: 'block', height: 640 }} />
      <output>{score}</output>
    </>
  );
}
