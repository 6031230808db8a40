import CoreFiles

/// One column of a diary's table, and what its name and its cells look like.
struct DiaryColumn {
    let position: Int
    let name: String
    /// The name as `foldedLettersAndDigits` gives it.
    let foldedName: String
    /// The cells that are not empty.
    let cells: [String]

    init(at position: Int, named name: String, in rows: [DiaryTable.Line]) {
        self.position = position
        self.name = name
        foldedName = name.foldedLettersAndDigits
        cells = rows.map { $0[position] }.filter { !$0.isEmpty }
    }

    /// The ratings above zero that do not name their own scale, as `7/10` does.
    var bareRatings: [Double] {
        let values = cells.compactMap(WrittenRating.init).filter { $0.scale == nil }.map(\.value)
        return values.filter { value in value.isFinite && value > 0 }
    }

    var hasRatings: Bool {
        cells.contains { cell in WrittenRating(cell)?.value ?? 0 > 0 }
    }

    /// Whether most cells are dates, apart from those that say yes or no.
    var holdsDates: Bool {
        let others = cells.filter { WrittenAnswer($0) == nil }
        // A bare number is no date here, because an id of eight digits can look like one.
        let dateCount = others.count { cell in Int(cell) == nil && WrittenDate(cell) != nil }
        return dateCount * 2 > others.count
    }

    var hasAnswers: Bool {
        cells.contains { WrittenAnswer($0) != nil }
    }

    var holdsOnlyAnswers: Bool {
        !cells.isEmpty && cells.allSatisfy { WrittenAnswer($0) != nil }
    }

    func nameContains(anyOf signs: [String]) -> Bool {
        signs.contains(where: foldedName.contains)
    }
}
