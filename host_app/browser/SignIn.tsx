import { Logo } from "@kit/art/Logo";
import { boot } from "@kit/boot";
import { t } from "@kit/words";
import { h } from "@kit/words/host";

export function SignIn() {
  return (
    <main>
      <form class="panel sign-in" method="post" action={location.pathname}>
        <Logo />
        <h1>{h.signIn.title}</h1>
        <p class="muted">{h.signIn.help}</p>
        <label class="field">
          {h.signIn.key}
          <input name="key" type="password" autocomplete="current-password" required />
        </label>
        {boot.wrong_key && <p class="problem">{h.signIn.wrong}</p>}
        {boot.wait_seconds && (
          <p class="problem">{t.errors.too_many_attempts({ seconds: boot.wait_seconds })}</p>
        )}
        <button type="submit" class="primary">
          {h.signIn.submit}
        </button>
      </form>
    </main>
  );
}
