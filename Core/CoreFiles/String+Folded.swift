import Foundation

extension String {
    /// The text in lower case and without accents, for comparing a file's word with a known one.
    public var folded: String { lowercased().folding(options: .diacriticInsensitive, locale: nil) }
}
