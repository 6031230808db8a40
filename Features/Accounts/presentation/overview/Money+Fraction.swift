extension Money {
    /// How much of `whole` this is. It only sizes bars, so floating point does no harm.
    func fraction(of whole: Money) -> Double {
        guard whole.minorUnits != 0 else { return 0 }
        return Double(minorUnits) / Double(whole.minorUnits)
    }
}
