"""Departures from a memory's convention. News has few conventions, so a memory that has one is built first."""

import re
from collections import Counter

from tests.benchmarks.faults.typography import replacing
from tests.benchmarks.trials.bench import judged, profile_with
from tmclean_gui.checks.checker import Checker
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import compose

_QUOTE = re.compile('["“”„«»「」]')
_QUOTED = '["„«“「][^"„«“「»”」]+["“»”」]'

_MANUAL = (
    "You can change the password at any time.",
    "Your files are safe.",
    "Select a folder.",
    "Do you want to continue?",
    "We will send you a message.",
)
# Each sentence of the manual, with what differs as {formal/familiar}.
_ADDRESSED = {
    "cs": "Heslo {můžete/můžeš} kdykoli změnit.|{Vaše/Tvoje} soubory jsou v bezpečí.|{Vyberte/Vyber} složku."
    "|{Chcete/Chceš} pokračovat?|Pošleme {vám/ti} zprávu.",
    "de": "{Sie können/Du kannst} das Passwort jederzeit ändern.|{Ihre/Deine} Dateien sind sicher."
    "|{Wählen Sie/Wähle} einen Ordner.|{Möchten Sie/Möchtest du} fortfahren?|Wir senden {Ihnen/dir} eine Nachricht.",
    "el": "{Μπορείτε/Μπορείς} να {αλλάξετε/αλλάξεις} τον κωδικό ανά πάσα στιγμή.|Τα αρχεία {σας/σου} είναι ασφαλή."
    "|{Επιλέξτε/Επίλεξε} έναν φάκελο.|{Θέλετε/Θέλεις} να {συνεχίσετε/συνεχίσεις};|Θα {σας/σου} στείλουμε ένα μήνυμα.",
    "es": "{Puede/Puedes} cambiar la contraseña en cualquier momento.|{Sus/Tus} archivos están a salvo."
    "|{Seleccione/Selecciona} una carpeta.|¿{Desea/Deseas} continuar?|{Le/Te} enviaremos un mensaje.",
    "fr": "{Vous pouvez/Tu peux} changer le mot de passe à tout moment.|{Vos/Tes} fichiers sont en sécurité."
    "|{Sélectionnez/Sélectionne} un dossier.|{Voulez-vous/Veux-tu} continuer\xa0?"
    "|Nous {vous /t’}enverrons un message.",
    "it": "{Può/Puoi} cambiare la password in qualsiasi momento.|I {Suoi/tuoi} file sono al sicuro."
    "|{Selezioni/Seleziona} una cartella.|{Vuole/Vuoi} continuare?|{Le/Ti} invieremo un messaggio.",
    "ja": "パスワードはいつでも変更{できます/できる}。|ファイルは安全{です/だ}。|フォルダーを選択{してください/せよ}。"
    "|続行{しますか/するか}？|メッセージを{送ります/送る}。",
    "ko": "언제든지 비밀번호를 변경할 수 {있습니다/있다}.|파일은 {안전합니다/안전하다}.|폴더를 {선택하세요/선택하라}."
    "|{계속하시겠습니까/계속하겠는가}?|메시지를 {보냅니다/보낸다}.",
    "nl": "{U/Je} kunt het wachtwoord altijd wijzigen.|{Uw/Je} bestanden zijn veilig.|Selecteer een map."
    "|{Wilt u/Wil je} doorgaan?|We sturen {u/je} een bericht.",
    "ru": "{Вы можете/Ты можешь} изменить пароль в любое время.|{Ваши/Твои} файлы в безопасности."
    "|{Выберите/Выбери} папку.|{Хотите/Хочешь} продолжить?|Мы отправим {вам/тебе} сообщение.",
    "uk": "{Ви можете/Ти можеш} змінити пароль будь-коли.|{Ваші/Твої} файли в безпеці.|{Виберіть/Вибери} папку."
    "|{Хочете/Хочеш} продовжити?|Ми надішлемо {вам/тобі} повідомлення.",
    "zh": "{您/你}可以随时更改密码。|{您/你}的文件是安全的。|请选择文件夹。|{您/你}要继续吗？"
    "|我们会给{您/你}发送消息。",
}
_CHOICE = re.compile(r"\{([^/]*)/([^}]*)\}")


def quote_style(bench, check, rng):
    """The memory is the pairs with the commonest quotation marks. One quotation gets those of another keyboard."""
    marks = {pair: "".join(_QUOTE.findall(pair.target.text)) for pair in bench.shuffled(rng)}
    [(usual, _)] = Counter(found for found in marks.values() if len(found) == 2).most_common(1)
    memory = [pair for pair, found in marks.items() if found and not found.replace(usual, "")]

    def requoted(quoted, rng):
        opening, closing = rng.choice([other for other in ('""', '""', "“”", "«»") if other != usual])
        return opening + quoted[1:-1].strip(" \xa0\u202f") + closing

    return judged(Checker.for_memory(profile_with(check), memory), check, memory, replacing(_QUOTED, requoted), rng)


def formality(bench, check, rng):
    """A short manual in one form of address, and each of its sentences in the other."""
    if bench.language not in _ADDRESSED:
        return
    sentences = list(zip(_MANUAL, _ADDRESSED[bench.language].split("|"), strict=True))
    formal, familiar = (
        [Pair(compose([one]), compose([_CHOICE.sub(form, other)]), "en", bench.language) for one, other in sentences]
        for form in (r"\1", r"\2")
    )
    for memory, departures in ((formal, familiar), (familiar, formal)):
        checker = Checker.for_memory(profile_with(check), memory * 10)
        yield from ((pair, checker.check(pair)) for pair in departures if pair not in memory)


TRIALS = {"quote-style": quote_style, "formality": formality}
