import { Card } from "../ui/index.ts";
import { Frame } from "./Frame.tsx";

export default function Terms() {
  return (
    <Frame title="Terms and your data">
      <div class="online-columns even">
        <Card title="Terms">
          <p>Playing is free, and comes with no guarantee that the service stays up or keeps your games.</p>
          <p>
            Play your own moves. Do not use an engine, or a second account, to gain rating, points or coins.
          </p>
          <p>
            Coins have no cash value. They cannot be bought, sold or exchanged. An account starts with 1,000,
            and is topped up to 100 once a day.
          </p>
          <p>Whoever runs this server may rename an account whose name offends, and ban one that cheats.</p>
        </Card>
        <Card title="What is stored">
          <p>
            Your name, a hash of your password, the dates of your visits, and your games, ratings and coins.
            There is no email address, tracking or advertising. One cookie keeps you signed in.
          </p>
          <p>Your network address is used to limit abuse, and is not saved by Luft.</p>
          <p>Names and ratings are public, and anyone who has a game's link can watch it.</p>
          <p>
            In <a href="#/online/account">Account</a> you can download your data, or delete the account. Its
            games and coin entries then stay under the name "Deleted player".
          </p>
        </Card>
      </div>
    </Frame>
  );
}
