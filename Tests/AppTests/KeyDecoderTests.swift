import CoreUI
import TestSupport
import Testing

@testable import App

struct KeyDecoderTests {
    static let samples: [(String, [Key])] = [
        ("é千", ["é", "千"]), ("\u{1B}[B\u{1B}OA\u{1B}[6~", [.down, .up, .pageDown]),
        ("\r\t\u{7F}\u{17}", [.enter, .tab, .backspace, .control("w")]),
        ("\u{1B}[1;5Cq", ["q"]), ("\u{1B}[<35;10;4M\u{1B}[[A\u{1B}b", []),
        ("\u{1B}]11;rgb:00/00/00\u{1B}\\\u{1B}]0;q\u{7}", []),
        ("\u{1B}[200~q\n\u{1B}[A\u{1B}[201~j", [.paste("q\n\u{1B}[A"), "j"]),
        ("\u{1B}\u{3}", [.escape, .control("c")]),
    ]

    @Test(arguments: samples)
    func readsTheSameKeysWhereverTheBytesAreSplit(text: String, keys: [Key]) {
        let bytes = Array(text.utf8)
        for split in 0...bytes.count {
            var decoder = KeyDecoder()
            #expect(decoder.decode(bytes[..<split]) + decoder.decode(bytes[split...]) == keys)
            #expect(decoder.patience == nil)
        }
    }

    @Test func aLoneEscapeIsTheKeyOnlyAfterSilence() {
        var decoder = KeyDecoder()
        #expect(decoder.decode([0x1B]).isEmpty)
        #expect(decoder.timeOut() == [.escape])
    }

    @Test(arguments: 1...20)
    func recoversFromAnyBytes(seed: Int) {
        var (random, decoder) = (SeededGenerator(seed: seed), KeyDecoder())
        _ = decoder.decode(
            (0..<500).map { _ in random.pick([0x1B, 0x5B, UInt8(random.number(in: 0...255))]) }
        )
        _ = decoder.timeOut()
        #expect(decoder.decode("q".utf8) == ["q"])
    }
}
