<?xml version="1.0" encoding="UTF-8"?>
<Level number="8">
  <Name>Atoll</Name>
  <Type>ELIMINATION</Type>
  <TileFrequency>
    <Tile frequency="0.48" number="1"/>
    <Tile frequency="0.3" number="2"/>
    <Tile frequency="0.16" number="3"/>
    <Tile frequency="0.05" number="4"/>
    <Tile frequency="0.01" number="5"/>
    <Tile frequency="0" number="6"/>
    <Multiplier frequency="0.8" times="1"/>
    <Multiplier frequency="0.2" times="2"/>
    <Multiplier frequency="0" times="3"/>
  </TileFrequency>
  <SpecialMoveConstraints>
    <ResetBoard>0</ResetBoard>
    <SwapTile>3</SwapTile>
    <RemoveTile>0</RemoveTile>
    <XStacy>0</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>450</Point>
    <Point>1000</Point>
    <Point>1800</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>32</MoveCount>
    <Timer>0</Timer>
  </PlayingConstraints>
  <Board>
    <Row>U U N N N U U</Row>
    <Row>U N N N N N U</Row>
    <Row>N N N U N N N</Row>
    <Row>N N U U U N N</Row>
    <Row>N N N U N N N</Row>
    <Row>U N N N N N U</Row>
    <Row>U U N N N U U</Row>
  </Board>
</Level>
