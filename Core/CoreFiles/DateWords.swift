/// The words that may stand in a written date, in lower case and without accents.
enum DateWords {
    /// The month that a name stands for, also when it is cut down to three letters or more.
    static let monthsByName: [String: Int] = {
        var months: [String: Int] = [:]
        for (month, spellings) in zip(1..., monthSpellings) {
            for name in spellings.split(separator: " ") {
                for length in shortestAbbreviation...name.count {
                    months[String(name.prefix(length))] = month
                }
            }
        }
        // In French, this could be juin or juillet.
        months["jui"] = nil
        return months
    }()

    /// Words that say nothing about the day, as in "Monday, 2nd of March" or "2 de marzo".
    static let fillers: Set<String> = {
        let groups = [
            "st nd rd th er",
            "of de del at",
            "z utc gmt",
            "年 月 日",
            "mon tue tues wed thu thur thurs fri sat sun",
            "monday tuesday wednesday thursday friday saturday sunday",
            "mo di mi do fr sa so",
        ]
        let words = groups.flatMap { $0.split(separator: " ") }
        return Set(words.map(String.init))
    }()

    private static let shortestAbbreviation = 3

    /// English, German, French, Spanish, Italian, Portuguese, Dutch, Romanian and Nordic names.
    private static let monthSpellings = [
        "january januar janner janvier enero gennaio janeiro januari ianuarie",
        "february februar fevrier febrero febbraio fevereiro februarie",
        "march marz maerz mrz mars marzo marco maart mrt marts martie",
        "april avril abril aprile aprilie",
        "may mai mayo maggio maio mei maj",
        "june juni juin junio giugno junho iunie",
        "july juli juillet julio luglio julho iulie",
        "august aout agosto augustus augusti",
        "september septembre septiembre settembre setembro septembrie",
        "october oktober octobre octubre ottobre outubro octombrie",
        "november novembre noviembre novembro noiembrie",
        "december dezember decembre diciembre dicembre dezembro desember decembrie",
    ]
}
