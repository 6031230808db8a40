import CoreDomain
import CorePresentation

extension Command {
    /// One of this feature's commands as a message names it: in full, and between backticks.
    static func mention(_ words: String) -> String {
        "`\(AppName.command) accounts \(words)`"
    }
}

extension Flag {
    /// `--yes`, which gives in advance the consent that a screen would ask for.
    static var yes: Flag {
        Flag("yes", "Go ahead even if that changes what was reconciled.")
    }
}

extension Option<Month?> {
    /// `--month YYYY-MM`.
    static var month: Self {
        Option("month", "YYYY-MM", "The default is this month.", .month)
    }
}

extension Option<Currency?> {
    /// `--in CURRENCY`, which does for a command what `ConversionForm` does for a screen.
    static var conversion: Self {
        Option("in", "CURRENCY", "Convert everything into this currency.", .currency)
    }
}

extension Format<Month> {
    /// `YYYY-MM`.
    static var month: Self {
        .parsed { try Month($0) }
    }
}

extension Format<Currency> {
    /// An ISO code, in any letter case.
    static var currency: Self {
        .parsed { try Currency($0) }
    }
}
