// Layout works on lists of widths or heights, in which `nil` stands for a flexible length.

extension [Int?] {
    /// All the lengths together, or `nil` if any is flexible.
    var totalIfFixed: Int? {
        contains(nil) ? nil : fixedLengths.sum
    }

    /// The greatest length, or `nil` if any is flexible.
    var longestIfFixed: Int? {
        contains(nil) ? nil : fixedLengths.reduce(0, Swift.max)
    }

    /// Gives each flexible length an equal share of what the fixed ones leave.
    ///
    ///     [4, nil, nil].sharing(11)  // [4, 3, 4]
    func sharing(_ availableLength: Int) -> [Int] {
        var spareLength = Swift.max(0, availableLength - fixedLengths.sum)
        var flexibleCount = count { $0 == nil }

        return map { length in
            if let length {
                return length
            }
            let share = spareLength / flexibleCount
            spareLength -= share
            flexibleCount -= 1
            return share
        }
    }

    private var fixedLengths: [Int] { compactMap(\.self) }
}

extension [Int] {
    var sum: Int { reduce(0, +) }
}
