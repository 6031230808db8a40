import CoreFeature
import CoreUI
import TestSupport
import Testing

@testable import App

struct KeyDecoderTests {
    struct Sample: Sendable {
        let text: String
        let keys: [Key]
    }

    static let samples = [
        Sample(text: "é千", keys: ["é", "千"]),
        Sample(text: "\u{1B}[B\u{1B}OA\u{1B}[6~", keys: [.down, .up, .pageDown]),
        Sample(text: "\r\t\u{7F}\u{17}", keys: [.enter, .tab, .backspace, .control("w")]),
        Sample(text: "\u{1B}[1;5Cq", keys: ["q"]),
        Sample(text: "\u{1B}[<35;10;4M\u{1B}[[A\u{1B}b", keys: []),
        Sample(text: "\u{1B}]11;rgb:00/00/00\u{1B}\\\u{1B}]0;q\u{7}", keys: []),
        Sample(text: "\u{1B}[200~q\n\u{1B}[A\u{1B}[201~j", keys: [.paste("q\n\u{1B}[A"), "j"]),
        Sample(text: "\u{1B}\u{3}", keys: [.escape, .control("c")]),
    ]

    @Test(arguments: samples)
    func readsTheSameKeysWhereverTheBytesAreSplit(sample: Sample) {
        let bytes = Array(sample.text.utf8)
        for split in 0...bytes.count {
            var decoder = KeyDecoder()

            let keys = decoder.decode(bytes[..<split]) + decoder.decode(bytes[split...])

            #expect(keys == sample.keys.map(TerminalInput.key))
            #expect(decoder.timeout == nil)
        }
    }

    @Test func readsPressesAndTheWheelButNoRelease() {
        var decoder = KeyDecoder()
        let reports = ["<0;12;5M", "<0;12;5m", "<2;1;1M", "<64;1;1M", "<65;1;1M", "<0;1M"]

        let inputs = reports.flatMap { decoder.decode("\u{1B}[\($0)".utf8) }

        #expect(inputs == [.click(x: 11, y: 4), .wheel(notches: -1), .wheel(notches: 1)])
    }

    @Test func aLoneEscapeIsTheKeyOnlyAfterSilence() {
        var decoder = KeyDecoder()

        #expect(decoder.decode([0x1B]).isEmpty)
        #expect(decoder.timeOut() == [.key(.escape)])
    }

    @Test func theLongestPasteArrivesWhole() {
        var decoder = KeyDecoder()
        let text = String(repeating: "千", count: Navigator.longestPaste)

        let keys = decoder.decode("\u{1B}[200~\(text)\u{1B}[201~".utf8)

        #expect(keys == [.key(.paste(text))])
    }

    @Test func aPasteThatOverflowsIsTooLongForTheNavigator() {
        var decoder = KeyDecoder()
        // The end marker straddles the point at which the buffer is full.
        let text = String(repeating: "q", count: PasteBuffer.capacity - 3)

        let keys = decoder.decode("\u{1B}[200~\(text)\u{1B}[201~j".utf8)

        let tooLong = String(repeating: " ", count: Navigator.longestPaste + 1)
        #expect(keys == [.key(.paste(tooLong)), .key("j")])
    }

    @Test(arguments: 1...20)
    func recoversFromAnyBytes(seed: Int) {
        var random = SeededGenerator(seed: seed)
        var decoder = KeyDecoder()
        let noise: [UInt8] = (0..<500).map { _ in
            let anyByte = UInt8(random.number(in: 0...255))
            return random.pick([0x1B, UInt8(ascii: "["), anyByte])
        }

        _ = decoder.decode(noise)
        _ = decoder.timeOut()

        #expect(decoder.decode("q".utf8) == [.key("q")])
    }
}
