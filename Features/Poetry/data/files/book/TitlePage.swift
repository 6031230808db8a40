/// Recognises a book's own title and poet, and what its publisher says about it.
struct TitlePage {
    private static let imprintWords = [
        "copyright", "all rights reserved", "printed ", "published ", "publishers", " edition",
        "project gutenberg", "reprinted", "transcriber", "proofread", " & co", "and company",
    ]

    private let titleKey: String
    private let authorKey: String

    init(_ header: PoemHeader) {
        titleKey = TitleText.key(of: header.title ?? "")
        authorKey = TitleText.key(of: header.author ?? "")
    }

    /// This is true of `KITCHEN VERSES`, `By Ida Marsh` and `by`.
    func has(_ heading: BookHeading) -> Bool {
        isTitle(heading) || namesPoet(heading)
    }

    func isTitle(_ heading: BookHeading) -> Bool {
        let key = heading.key
        return !key.isEmpty && (key == titleKey || key == "\(titleKey) by \(authorKey)")
    }

    func namesPoet(_ heading: BookHeading) -> Bool {
        !heading.key.isEmpty && ["by", authorKey, "by \(authorKey)"].contains(heading.key)
    }

    /// This is true of `Copyright, 1916, by Henry Holt and Company`.
    static func isImprint(_ paragraph: BookParagraph) -> Bool {
        let text = paragraph.text.lowercased()
        return imprintWords.contains { text.contains($0) }
    }
}
